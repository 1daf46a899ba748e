// One round of the dice wager: bet, roll two dice, and win by their sum.
import { createInterface } from "node:readline/promises";

function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

async function main(): Promise<void> {
  const input = createInterface({ input: process.stdin, output: process.stdout });
  let wager = Number(await input.question("Enter your wager amount: "));
  input.close();

  if (wager <= 0) {
    console.log("Invalid bet.");
    wager = 0;
  } else if (wager < 15) {
    console.log("Small bet.");
  } else if (wager < 60) {
    console.log("Medium bet.");
  } else {
    console.log("High roller.");
  }

  console.log("Rolling the dice!");
  const first = rollDie();
  const second = rollDie();
  console.log(`You rolled ${first} and ${second}.`);

  const sum = first + second;
  let multiplier = 0;
  if (sum === 2 || sum === 12) {
    console.log("Big Winner!");
    multiplier = 15;
  } else if (sum === 3 || sum === 11) {
    console.log("Medium Winner!");
    multiplier = 10;
  } else if (sum === 4 || sum === 10) {
    console.log("Small Winner.");
    multiplier = 5;
  } else if (sum === 5 || sum === 9) {
    console.log("Draw.");
    multiplier = 1;
  } else {
    console.log("You lose.");
  }

  console.log(`You won $${(wager * multiplier).toFixed(2)}`);
}

main();
