/** The handouts' sample runs, letter for letter. */
export const DICE_SAMPLES = [
  {
    typed: "50.00",
    dice: [3, 2],
    text: "Medium bet.\nRolling the dice!\nYou rolled 3 and 2.\nDraw.\nYou won $50.0",
  },
  {
    typed: "3.5",
    dice: [5, 2],
    text: "Small bet.\nRolling the dice!\nYou rolled 5 and 2.\nYou lose.\nYou won $0.0",
  },
  {
    typed: "99.99",
    dice: [1, 1],
    text: "High roller.\nRolling the dice!\nYou rolled 1 and 1.\nBig Winner!\nYou won $1499.85",
  },
  {
    typed: "-27",
    dice: [6, 4],
    text: "Invalid bet.\nRolling the dice!\nYou rolled 6 and 4.\nSmall Winner.\nYou won $0.0",
  },
];

export const MIXED_PLAY = `Total prize money: $7000
Spin 1 - Color: black, Prize Amount: $4000
Spin 2 - Color: blue, Prize Amount: $2400
Spin 3 - Color: blue, Prize Amount: $600`;

export const RED_PLAY = `Total prize money: $820
Spin 1 - Color: red, Prize Amount: $50
Spin 2 - Color: red, Prize Amount: $130
Spin 3 - Color: red, Prize Amount: $230
Three reds = double your money!`;

export const LISTING = `0 - Color: black, Prize Amount: $4000
1 - Color: red, Prize Amount: $10
2 - Color: blue, Prize Amount: $200
3 - Color: red, Prize Amount: $30
4 - Color: blue, Prize Amount: $400
5 - Color: black, Prize Amount: $5000
6 - Color: blue, Prize Amount: $600
7 - Color: red, Prize Amount: $50
8 - Color: blue, Prize Amount: $800
9 - Color: red, Prize Amount: $90
10 - Color: black, Prize Amount: $10000
11 - Color: red, Prize Amount: $110
12 - Color: blue, Prize Amount: $1200
13 - Color: red, Prize Amount: $130
14 - Color: blue, Prize Amount: $1400
15 - Color: black, Prize Amount: $15000
16 - Color: blue, Prize Amount: $1600
17 - Color: red, Prize Amount: $230
18 - Color: blue, Prize Amount: $2400
19 - Color: red, Prize Amount: $190`;
