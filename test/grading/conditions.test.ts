import { expect, it } from "vitest";
import { judgeModel } from "../support/programs";

// Each fault is planted under a known condition. The report must name that one, or none where it is null.

const PAY = 'println("You won';
const paysWrongly = (test) => [[PAY, `if (${test}) multiplier++; ${PAY}`]];
const crashes = (test) => [["let multiplier", `if (${test}) null.x; let multiplier`]];
const doubles = (test) => [["if (doubled) total *= 2;", `if (${test}) total *= 2;`]];
const SORT = "pile.sort((a, b) => a.getPrizeAmount() - b.getPrizeAmount());";
const PRIZES = "pile.map((slice) => slice.getPrizeAmount())";
const sortsUnless = (test) => [[SORT, `const wrong = ${test}; ${SORT} if (wrong) pile.reverse();`]];
const placesUnless = (test) => [
  [
    'if (this.moleGrid[x]?.[y] !== "*")',
    `const end = this.moleGrid.length - 1; if (${test} || this.moleGrid[x]?.[y] !== "*")`,
  ],
];
const showsWrongly = (test) => [
  [
    'for (const row of moleGrid) println(row.map((cell) => (cell == "M" && !showMoles',
    `for (const row of moleGrid) println(row.map((cell, _, all, text = all.join("")) => (cell == "M" && !showMoles && !(${test})`,
  ],
];
const whacksTwice = (test) => [["this.attemptsLeft--;", `this.attemptsLeft -= ${test} ? 2 : 1;`]];

const PLANTED = [
  ["dice/runs", "the sum is 12", crashes("sum == 12")],
  ["dice/runs", "both dice show the same face", crashes("first == second")],
  ["dice/runs", "the second die shows 6", crashes("second == 6")],
  ["dice/runs", "the wager is high", crashes("wager >= 60")],
  [
    "dice/runs",
    "the wager is negative",
    [["if (wager <= 0)", "if (wager < 0) null.x; if (wager <= 0)"]],
  ],
  ["dice/runs", null, crashes("nextInt(20) == 0")],
  ["dice/tier", "the wager is 15, of those that were tried", [["< 15", "<= 15"]]],
  ["dice/tier", "the wager is 59.99, of those that were tried", [["< 60", "<= 59"]]],
  ["dice/outcome", "the sum is 9", [["sum == 9", "false"]]],
  ["dice/payout", "the sum is 3 or 11", [["multiplier = 10", "multiplier = 12"]]],
  ["dice/payout", "the sum is 7 and the wager is small", paysWrongly("sum == 7 && wager < 15")],
  ["dice/payout", "the wager has cents", paysWrongly("wager % 1 != 0")],
  ["dice/payout", "the wager is negative and the roll pays something", [["wager = 0;", ""]]],
  ["dice/payout", null, paysWrongly("nextInt(3) == 0")],
  ["wheel/play-total", "all three spins have one color", doubles("false")],
  ["wheel/play-total", "all three spins are black", doubles('doubled && color != "black"')],
  ["wheel/play-total", "just the first two spins have one color", doubles("color == second")],
  [
    "wheel/play-total",
    "just the first and the last spin have one color",
    doubles("color == third"),
  ],
  [
    "wheel/play-total",
    "another game was played before it",
    [["if (doubled) total", "total += wheel.kept ?? 0; wheel.kept = 5; if (doubled) total"]],
  ],
  ["wheel/play-total", null, doubles("doubled != (nextInt(4) == 0)")],
  [
    "wheel/sort",
    "two slices of one color have the same prize",
    sortsUnless(`new Set(${PRIZES}).size < pile.length`),
  ],
  ["wheel/sort", "a prize is 0", sortsUnless(`${PRIZES}.includes(0)`)],
  [
    "wheel/sort",
    "the prizes of a color differ in their number of digits",
    [[SORT, "pile.sort();"]],
  ],
  [
    "wheel/sort",
    "a color's lowest prize starts in its last place",
    sortsUnless(`${PRIZES}.indexOf(Math.min(...${PRIZES})) == pile.length - 1`),
  ],
  [
    "wheel/sort",
    "the wheel was scrambled or sorted before",
    sortsUnless("(this.calls = (this.calls ?? 0) + 1) > 3"),
  ],
  ["wheel/sort", null, sortsUnless("nextInt(12) == 0")],
  [
    "wheel/scramble",
    "the wheel was scrambled or sorted before",
    [
      [
        "shuffle(pile);",
        "shuffle(pile); if ((this.calls = (this.calls ?? 0) + 1) > 3) pile[0] = pile[1];",
      ],
    ],
  ],
  ["mole/place", "the cell is in the last row and the cell is empty", placesUnless("x == end")],
  [
    "mole/place",
    "the cell is in the last row or the last column and the cell is empty",
    placesUnless("x == end || y == end"),
  ],
  [
    "mole/place",
    "the cell is in the first row or the first column and the cell is empty",
    placesUnless("x == 0 || y == 0"),
  ],
  ["mole/place", "the cell has a mole", [["return false;", "return true;"]]],
  ["mole/whack", "the cell was whacked before", whacksTwice('this.moleGrid[x][y] == "W"')],
  ["mole/whack", "the cell is in the first column", whacksTwice("y == 0")],
  ["mole/whack", "one attempt is left", whacksTwice("this.attemptsLeft == 1")],
  [
    "mole/whack",
    "the grid's size is not 10, of those that were tried",
    whacksTwice("this.moleGrid.length != 10"),
  ],
  ["mole/whack", null, whacksTwice("nextInt(4) == 0")],
  [
    "mole/print-user",
    "a row has two hidden moles",
    [
      [
        'row.map((cell) => (cell == "M" && !showMoles ? "*" : cell)).join(" ")',
        'row.join(" ").replace("M", showMoles ? "M" : "*")',
      ],
    ],
  ],
  [
    "mole/print-user",
    "a hidden mole comes right after a W in its row",
    showsWrongly('text.includes("WM")'),
  ],
  [
    "mole/print-user",
    null,
    showsWrongly('text.split("M").length > 2 && moleGrid.flat().includes("W")'),
  ],
  [
    "mole/print-grid",
    "the grid has a whacked mole",
    [['? "*" : cell)', '? "*" : cell == "W" && showMoles ? "*" : cell)']],
  ],
  [
    "mole/main-setup",
    "main calls place twice with one cell",
    [["while (game.molesLeft < 10)", "for (let n = 0; n < 10; n++)"]],
  ],
  [
    "mole/main-win",
    "the cell is in the last column",
    [["game.whack(x, y);", "if (y < 9) game.whack(x, y);"]],
  ],
  [
    "mole/main-give-up",
    "the player gives up on the last attempt",
    [["game.printGrid();", "if (game.attemptsLeft > 1) game.printGrid();"]],
  ],
  [
    "mole/main-give-up",
    "the player gives up before any move",
    [["game.printGrid();", "if (game.attemptsLeft < 50) game.printGrid();"]],
  ],
];

it.each(PLANTED)("%s goes wrong only when %s", async (id, condition, edits) => {
  const { checks } = await judgeModel(id.split("/")[0], edits);
  const { status, message } = checks.find((check) => check.id === id);
  expect([status, /only when (.*?)\.(?: |$)/.exec(message)?.[1] ?? null]).toEqual([
    "failed",
    condition,
  ]);
});
