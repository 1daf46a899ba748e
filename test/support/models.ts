// The model solutions again, in JavaScript and as text, so that a test can edit a fault into one
// and have it judged without a JVM. `yield` waits for a line of input.

export const MODELS = {
  dice: `
function* main() {
  println("Enter your wager amount: ");
  let wager = Number(yield);
  if (wager <= 0) { println("Invalid bet."); wager = 0; }
  else if (wager < 15) println("Small bet.");
  else if (wager < 60) println("Medium bet.");
  else println("High roller.");
  println("Rolling the dice!");
  const first = nextInt(6) + 1;
  const second = nextInt(6) + 1;
  println("You rolled " + first + " and " + second + ".");
  const sum = first + second;
  let multiplier = 0;
  if (sum == 2 || sum == 12) { println("Big Winner!"); multiplier = 15; }
  else if (sum == 3 || sum == 11) { println("Medium Winner!"); multiplier = 10; }
  else if (sum == 4 || sum == 10) { println("Small Winner."); multiplier = 5; }
  else if (sum == 5 || sum == 9) { println("Draw."); multiplier = 1; }
  else println("You lose.");
  println("You won $" + wager * multiplier);
}
return { main };`,

  wheel: `
const PRESETS = [4000, 10, 200, 30, 400, 5000, 600, 50, 800, 90, 10000, 110, 1200, 130, 1400, 15000, 1600, 230, 2400, 190];
const colorAt = (i) => (i % 5 == 0 ? "black" : i % 2 == 1 ? "red" : "blue");
class Slice {
  #color; #prize;
  constructor(color, prize) { this.#color = color; this.#prize = prize; }
  getColor() { return this.#color; }
  getPrizeAmount() { return this.#prize; }
  toString() { return "Color: " + this.#color + ", Prize Amount: $" + this.#prize; }
}
class GameWheel {
  currentPos = 0;
  constructor(prizes = PRESETS) { this.slices = prizes.map((prize, i) => new Slice(colorAt(i), prize)); }
  getSlice(i) { return this.slices[i]; }
  spinWheel() {
    this.currentPos = (this.currentPos + nextInt(19) + 1) % 20;
    return this.slices[this.currentPos];
  }
  scramble() { this.reorder((pile, color) => { shuffle(pile); }); }
  sort() { this.reorder((pile, color) => { pile.sort((a, b) => a.getPrizeAmount() - b.getPrizeAmount()); }); }
  reorder(change) {
    for (const color of ["black", "red", "blue"]) {
      const pile = this.slices.filter((slice) => slice.getColor() == color);
      change(pile, color);
      this.slices = this.slices.map((slice) => (slice.getColor() == color ? pile.shift() : slice));
    }
  }
  toString() { return this.slices.map((slice, i) => i + " - " + slice).join("\\n"); }
}
function play(wheel) {
  const spins = [0, 1, 2].map((i) => wheel.spinWheel());
  let total = spins.reduce((sum, slice) => sum + slice.getPrizeAmount(), 0);
  const [color, second, third] = spins.map((slice) => slice.getColor());
  const doubled = color == second && color == third;
  if (doubled) total *= 2;
  println("Total prize money: $" + total);
  for (let i = 0; i < 3; i++) println("Spin " + (i + 1) + " - " + spins[i]);
  if (doubled) println("Three " + color + "s = double your money!");
}
return { create: (prizes) => new GameWheel(prizes), play };`,

  mole: `
class WhackAMole {
  score = 0;
  molesLeft = 0;
  constructor(numAttempts, gridDimension) {
    this.attemptsLeft = numAttempts;
    this.moleGrid = Array.from({ length: gridDimension }, () => Array(gridDimension).fill("*"));
    made(this);
  }
  place(x, y) {
    if (this.moleGrid[x]?.[y] !== "*") return false;
    this.moleGrid[x][y] = "M";
    this.molesLeft++;
    return true;
  }
  whack(x, y) {
    if (this.moleGrid[x]?.[y] === undefined) return;
    this.attemptsLeft--;
    if (this.moleGrid[x][y] == "M") { this.moleGrid[x][y] = "W"; this.score++; this.molesLeft--; }
  }
  printGridToUser() { print(this, false); }
  printGrid() { print(this, true); }
}
function print({ moleGrid }, showMoles) {
  for (const row of moleGrid) println(row.map((cell) => (cell == "M" && !showMoles ? "*" : cell)).join(" "));
}
function* main() {
  const game = new WhackAMole(50, 10);
  while (game.molesLeft < 10) game.place(nextInt(10), nextInt(10));
  println("You have 50 attempts to whack 10 moles.");
  while (game.molesLeft > 0 && game.attemptsLeft > 0) {
    game.printGridToUser();
    println("Row and column: ");
    const [x, y] = [yield* readInt(), yield* readInt()];
    if (x == -1 && y == -1) { game.printGrid(); return; }
    game.whack(x, y);
  }
  println("Game over.");
}
return { WhackAMole, main };`,
};
