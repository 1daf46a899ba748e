import { allAfter } from "./checks";

/** A correct dice game in plain JavaScript. `program` reads the wager, and calls `play` with it. */
export const diceScript = (program) => `function play(typed) {
  var wager = Math.max(0, Number(typed));
  console.log(wager == 0 ? "Invalid bet." : wager < 15 ? "Small bet." : wager < 60 ? "Medium bet." : "High roller.");
  var [a, b] = [0, 0].map(() => Math.ceil(Math.random() * 6));
  console.log("You rolled %d and %d.", a, b);
  var gap = Math.max(1, Math.abs(a + b - 7)) - 1;
  console.log(["You lose.", "Draw.", "Small winner.", "Medium winner!", "Big winner!"][gap]);
  process.stdout.write("You won $" + wager * [0, 1, 5, 10, 15][gap] + "\\n");
}
${program.replaceAll("QUESTION", '"Enter your wager amount: "')}`;

/** What a report says of a dice game that does not compile. */
export const unbuiltDice = (review, ...says) => ({
  failed: "compiles",
  skipped: allAfter("dice/compiles"),
  review,
  says,
});

/** What a report says of a dice game that finishes no run. */
export const brokenDice = (text, more = {}) => ({
  failed: "runs",
  skipped: allAfter("dice/runs"),
  says: [text],
  ...more,
});
