import { describe } from "vitest";
import { allAfter } from "../support/checks";
import {
  ALWAYS_TRUE,
  HIDING_PRINT_GRID,
  NO_SCORE,
  ONE_TOO_FEW,
  STARS_FOR_NUL,
  UNFILLED,
} from "../support/mole-edits";
import { fails, judgingOf } from "../support/programs";

const judges = judgingOf("mole");
const inPlace = (code) => ["place(x, y) {", `place(x, y) { ${code}`];
const inWhack = (code) => ["whack(x, y) {", `whack(x, y) { ${code}`];
const NO_PLACE = [/(?<!game\.)place\(/g, "set(_, "];

describe("a faulty mole class fails one check", () => {
  judges(
    "misnamed members",
    [
      ["molesLeft", "moles"],
      ["attemptsLeft", "tries"],
      ["moleGrid", "board"],
      ["printGridToUser", "printGridtoUser"],
      ["score = 0;", "gridDimension = 0; score = 0;"],
    ],
    fails(
      "members",
      "Declare molesLeft, attemptsLeft, moleGrid, printGridToUser",
      "expected: molesLeft attemptsLeft moleGrid printGridToUser() actual: moles tries board printGridtoUser",
    ),
  );
  judges(
    "no score, beside helpers of its type",
    [["score = 0;", "rows = 0; cols = 0; size = 0; x = 0; y = 0;"], NO_SCORE],
    fails("members", "no score"),
  );
  judges(
    "a score that is no number",
    [["score = 0;", 'score = "";'], NO_SCORE],
    fails("members", "score, of another type"),
  );
  judges(
    "no print methods, beside helpers",
    [
      ["printGridToUser() { print(this, false);", "scatterMoles() {"],
      ["printGrid() { print(this, true);", 'printMenu() { println("Menu");'],
      ["game.printGridToUser()", "print(game, false)"],
      ["game.printGrid()", "print(game, true)"],
    ],
    {
      ...fails("members", "actual: no printGridToUser no printGrid"),
      skipped: "print-grid print-user",
    },
  );
  judges(
    "members whose names say nothing, or the wrong thing",
    [
      ["moleGrid", "playField"],
      ["printGridToUser", "showAll"],
      ["printGrid", "prntGridToUser"],
      ["place(", "setMole("],
      ["whack(", "checkCell("],
    ],
    fails("members", /actual: playField setMole checkCell showAll\S* prntGridToUser/),
  );
  judges(
    "a third number for the constructor",
    [
      ["(numAttempts, gridDimension)", "(numAttempts, gridDimension, prize)"],
      ["(50, 10)", "(50, 10, 1)"],
    ],
    { failed: "members", skipped: "constructor" },
  );
  judges(
    "a place that takes no cell",
    [["place(x, y) {", "place() { const x = nextInt(10), y = nextInt(10);"]],
    { failed: "members", skipped: "place" },
  );
  judges(
    "a place that ignores its cell, beside a whack that counts from 1",
    [
      inPlace("x = nextInt(this.moleGrid.length); y = nextInt(this.moleGrid.length);"),
      inWhack("x--; y--;"),
    ],
    fails("place", /place\(1, 3\) expected: moleGrid/),
  );
  judges(
    "a printGrid that fills the grid, which giving up does not need",
    [
      ...UNFILLED,
      ["print(this, true);", 'for (const row of this.moleGrid) row.fill("*");'],
      ["game.printGrid();", "print(game, true);"],
      ["while (game.molesLeft < 10)", "game.printGrid(); while (game.molesLeft < 10)"],
    ],
    fails("constructor print-grid"),
  );
  judges(
    "a grid of character codes",
    [
      [/"\*"/g, "42"],
      [/"M"/g, "77"],
      [/"W"/g, "87"],
      [').join(" ")', ').map((c) => String.fromCharCode(c)).join(" ")'],
    ],
    fails("members", "Declare moleGrid"),
  );
  judges(
    "a grid of 0, 1 and 2",
    [
      [/"\*"/g, "0"],
      [/"M"/g, "1"],
      [/"W"/g, "2"],
      [').join(" ")', ').map((c) => "*MW"[c]).join(" ")'],
    ],
    fails("members", "Declare moleGrid"),
  );
  for (const name of ["throws", "rowsHit", "tally", "n"]) {
    judges(
      `a score called ${name}, which is still tested`,
      [NO_SCORE, ["score", name]],
      fails("members whack"),
    );
  }
  judges(
    "a print method called showBoard, beside helpers",
    [
      ["printGrid()", "showBoard()"],
      ["score = 0;", "score = 0; reprint() {} printMainMenu() {}"],
    ],
    fails("members", "actual: showBoard"),
  );
  judges(
    "no place, and a whack that counts from 1",
    [NO_PLACE, ["game.place(", "game.set(0, "], inWhack("x--; y--;")],
    {
      failed: "members",
      skipped: "place",
    },
  );
  judges(
    "size 10 in the constructor",
    [["this.moleGrid =", "gridDimension = 10; this.moleGrid ="]],
    fails("constructor", "expected: 5 rows of 5", "expected: 5 rows of 5 actual: 10 rows of 10"),
  );
  judges(
    "50 attempts in the constructor",
    [["= numAttempts", "= 50"]],
    fails("constructor", "expected: attemptsLeft is 17 actual: attemptsLeft is 50"),
  );
  judges(
    "one attempt too few in the constructor",
    [ONE_TOO_FEW, ['"You have 50', '"You have " + game.attemptsLeft + "']],
    { failed: "constructor", skipped: "main-announces main-attempts" },
  );
  judges(
    "a constructor that places moles",
    [["made(this);", "made(this); this.place(0, 0);"]],
    fails("constructor", "expected: moleGrid[0][0] is '*' actual: moleGrid[0][0] is 'M'"),
  );
  judges(
    "two print methods, each with a fault of its own",
    [
      ["print(this, true);", "null.x;"],
      ["print(this, false);", "print(this, true);"],
    ],
    { failed: "print-grid print-user", skipped: "main-hides" },
  );
  judges("a constructor that crashes", [["made(this);", "null.x;"]], {
    failed: "constructor",
    skipped: `members ${allAfter("mole/constructor")}`,
    says: [/(until mole\/constructor passes.*){11}/],
  });
  judges(
    "an unfilled grid that shows",
    UNFILLED,
    fails(
      "constructor",
      "100 of 100 cells are not '*'; the first is moleGrid[0][0], which is empty",
    ),
  );
  judges(
    "a grid filled with dots, which both prints show",
    [
      ['fill("*")', 'fill(".")'],
      ['!== "*"', '!== "."'],
    ],
    fails("constructor", "which is '.'"),
  );
  judges(
    "size 10 in place",
    [inPlace("if (x > 9 || y > 9) return false;")],
    fails(
      "place",
      "a row or a column of 10 or more",
      "place(1, 12) expected: moleGrid[1][12] is 'M'",
    ),
  );
  judges(
    "place on a mole returns true",
    [ALWAYS_TRUE],
    fails("place", "On a cell that has a mole", "expected: returns false actual: returns true"),
  );
  judges(
    "place returns nothing",
    [[/return (false|true);/g, "return;"]],
    fails("place", "actual: returns nothing"),
  );
  judges(
    "place does not count",
    [
      ["this.molesLeft++;", ""],
      [
        "game.place(nextInt(10), nextInt(10));",
        "game.molesLeft += game.place(nextInt(10), nextInt(10));",
      ],
    ],
    fails("place", "On a free cell", "expected: molesLeft is 1 actual: molesLeft is 0"),
  );
  judges("place leaves no M", [['this.moleGrid[x][y] = "M";', ""], ...UNFILLED, STARS_FOR_NUL], {
    ...fails("place", "actual: moleGrid[1][3] is empty"),
    notes: 1,
  });
  judges("place counts a taken cell", [['!== "*"', "=== undefined"]], {
    failed: "place",
    skipped: "main-setup",
  });
  judges("place crashes", [["this.molesLeft++;", "null.x;"]], {
    failed: "place",
    skipped: allAfter("mole/print-user"),
  });
  judges(
    "a hit does not score",
    [NO_SCORE],
    fails("whack", "expected: score is 1 actual: score is 0"),
  );
  judges("a hit leaves no W", [['= "W"', '= "*"']], fails("whack", "mark the cell W"));
  judges(
    "a W can be hit again",
    [['[x][y] == "M"', '[x][y] != "*"']],
    fails("whack", "On a cell that was whacked before,"),
  );
  judges(
    "a miss scores",
    [["this.attemptsLeft--;", "this.attemptsLeft--; this.score++;"]],
    fails("whack", "On an empty cell", "expected: score is 0"),
  );
  judges(
    "a miss leaves an X",
    [
      [
        "this.attemptsLeft--;",
        'this.attemptsLeft--; if (this.moleGrid[x][y] == "*") this.moleGrid[x][y] = "X";',
      ],
    ],
    fails("whack"),
  );
  judges("a hit is not counted down", [["this.molesLeft--;", ""]], {
    failed: "whack",
    skipped: "main-win",
  });
  judges("a miss is free", [["this.attemptsLeft--;", ""]], {
    failed: "whack",
    skipped: "main-attempts",
  });
  judges("a hit is free", [["score++;", "score++; this.attemptsLeft++;"]], {
    failed: "whack",
    skipped: "main-attempts",
  });
  judges("whack does nothing", [inWhack("return;")], {
    failed: "whack",
    skipped: "main-win main-attempts",
  });
  judges("whack crashes", [inWhack("null.x;")], {
    failed: "whack",
    skipped: "main-give-up main-win main-attempts",
  });
  judges(
    "printGrid hides the moles",
    [HIDING_PRINT_GRID],
    fails(
      "print-grid",
      "Print every cell",
      "where: output line 2 expected: M in row 1, column 1 actual: * in row 1, column 1",
    ),
  );
  judges(
    "printGrid leaves out a row",
    [["print(this, true)", "print({ moleGrid: this.moleGrid.slice(1) }, true)"]],
    fails("print-grid", "expected: 5 rows of 5 cells actual: 4 rows of 5"),
  );
  judges(
    "the player's grid hides the hits",
    [['cell == "M" &&', 'cell != "*" &&']],
    fails("print-user", "whack(1, 1); printGridToUser()", "expected: W in row 1"),
  );
  judges("the player's grid shows the moles", [["this, false", "this, true"]], {
    ...fails("print-user", "* everywhere else"),
    skipped: "main-hides",
  });
  judges(
    "the player's grid erases the moles",
    [
      [
        "print(this, false);",
        'for (const row of this.moleGrid) row.forEach((c, y) => { if (c == "M") row[y] = "*"; });',
      ],
    ],
    fails("print-user", "Printing must not change"),
  );
  judges(
    "the player's grid crashes, also inside whack",
    [
      ["print(this, false);", "null.x;"],
      ["this.attemptsLeft--;", "this.printGridToUser(); this.attemptsLeft--;"],
    ],
    fails("print-user", "TypeError"),
  );
  judges(
    "printGrid crashes, and the player's grid leans on it",
    [
      ["print(this, true);", "if (!this.masked) null.x; print(this, false);"],
      [
        "printGridToUser() { print(this, false);",
        "printGridToUser() { this.masked = true; this.printGrid(); this.masked = false;",
      ],
    ],
    { failed: "print-grid", skipped: "print-user" },
  );
  judges(
    "an empty class",
    [["return { WhackAMole, main }", "return { WhackAMole: class {}, main }"]],
    {
      failed: "members",
      skipped: allAfter("mole/members"),
    },
  );
});

describe("a correct mole class passes", () => {
  judges(
    "with a note for a static field",
    [
      ["score = 0;", "static score = 0;"],
      ["this.score", "WhackAMole.score"],
      ["made(this);", "made(this); WhackAMole.score = 0;"],
    ],
    { notes: 1, says: ['Remove "static" from score'] },
  );
  judges("with padded cells", [
    [/"\*"/g, '" * "'],
    [/"M"/g, '" M "'],
    [/"W"/g, '" W "'],
  ]);
});

describe("the class, tried without its main", () => {
  const alone = (name, edits, expected) =>
    judges(name, edits, { ...expected, traits: { parts: { core: true } } });
  const inConstructor = (code) => [
    "this.attemptsLeft = numAttempts;",
    `this.attemptsLeft = numAttempts; ${code}`,
  ];
  const afterGrid = (code) => ["made(this);", code];
  const NO_METHODS = { skipped: "place whack print-grid print-user" };

  alone(
    "a constructor that takes only the size",
    [["(numAttempts, gridDimension) {", "(gridDimension) { const numAttempts = 50;"]],
    {
      ...fails("members", /^Declare WhackAMole.*until mole\/members passes/),
      skipped: "constructor",
    },
  );
  alone(
    "a constructor that crashes for one size",
    [afterGrid("if (gridDimension == 5) null.x;")],
    fails("constructor", "crashed", "new WhackAMole(17, 5)"),
  );
  alone(
    "a constructor that hangs for one size",
    [afterGrid('if (gridDimension == 5) stop("timeout");')],
    fails("constructor", "new WhackAMole(17, 5)"),
  );
  for (const [name, edit] of [
    ["too small to try methods on", inConstructor("gridDimension = 4;")],
    ["not square", ["Array(gridDimension)", "Array(gridDimension + 1)"]],
  ]) {
    alone(`a grid that is ${name}`, [edit], {
      ...fails("constructor", /^(?!.*It works).*(until mole\/constructor passes.*){4}/),
      ...NO_METHODS,
    });
  }
  alone(
    "a grid that is always 5 × 5, and a place that is tried on it",
    [inConstructor("gridDimension = 5;"), inPlace("return false;")],
    fails("constructor place", "input: new WhackAMole(17, 5); place(1, 3) expected"),
  );
  alone("a grid that is one too large", [inConstructor("gridDimension++;")], {
    failed: "constructor",
  });
  alone(
    "an unfilled grid that shows at one size, named before another fault",
    [
      ...UNFILLED,
      ['cell == "M" &&', 'cell == "\\0" && row.length < 13 || cell == "M" &&'],
      ["= numAttempts", "= numAttempts + (gridDimension == 5)"],
    ],
    fails("constructor", "169 of 169 cells", "Fill every cell"),
  );
  alone(
    "a game that starts with no attempts, and a whack that respects that",
    [inConstructor("this.attemptsLeft = 0;"), inWhack("if (this.attemptsLeft == 0) return;")],
    fails("constructor"),
  );
  alone(
    "a game that starts with a mole, which is cleared away for the methods",
    [afterGrid("this.place(0, 0); this.place(4, 4);"), inPlace("if (x == 3) return false;")],
    fails(
      "constructor place",
      "input: new WhackAMole(50, 10); moleGrid is filled with '*'; place(1, 3); place(0, 0); place(9, 9);",
    ),
  );
  alone("no place, so that the grader puts the moles itself", [NO_PLACE, NO_SCORE], {
    ...fails(
      "members whack",
      "(50, 10); moleGrid[1][1] = 'M';",
      "= 'M'; molesLeft = 2; whack(1, 1) expected",
    ),
    skipped: "place",
  });
  alone(
    "a place that counts from 1, beside a whack that does nothing",
    [inPlace("x--; y--;"), inWhack("return;")],
    { ...fails("whack", "whack(2, 2) expected"), notes: 1 },
  );
  alone(
    "a place that takes the column first, beside a whack that does nothing",
    [inPlace("[x, y] = [y, x];"), inWhack("return;")],
    { ...fails("whack", "whack(1, 1) expected"), notes: 1 },
  );
  alone("a whack that loses a row", [inWhack("this.moleGrid.length = 4;")], {
    ...fails("whack", "expected: 10 rows of 10 actual: 4 rows of 10"),
    skipped: "print-grid print-user",
  });
  alone(
    "a printGrid that wipes out the hits",
    [
      [
        "print(this, true);",
        'print(this, true); for (const row of this.moleGrid) if (row[0] == "W") row[0] = "*";',
      ],
    ],
    fails("print-grid", "Printing must not change"),
  );
  alone(
    "a printGrid that prints prose",
    [["print(this, true);", 'println("a\\nb\\nc\\nd");']],
    fails("print-grid", /actual: a b c$/),
  );
  alone("grids that are printed column by column", [
    [
      "for (const row of moleGrid)",
      "for (const row of moleGrid.map((_, y) => moleGrid.map((cells) => cells[y])))",
    ],
  ]);
  alone("a legend in the shape of a small grid", [
    ["print(this, true);", 'println("M * *\\n* * *\\n* * *\\nYours:"); print(this, true);'],
  ]);
  alone("a whack that hangs", [inWhack('stop("timeout");'), NO_PLACE], {
    failed: "members whack",
    skipped: "place",
  });
  alone(
    "a place that hangs, on an unfilled grid",
    [...UNFILLED, STARS_FOR_NUL, inPlace('if (this.moleGrid[x][y] == "M") stop("timeout");')],
    {
      failed: "place",
      notes: 1,
    },
  );
  for (const gridDimension of [5, 6, 13]) {
    alone(
      `three different sizes are tried where the game's is ${gridDimension}`,
      [inPlace("if (this.moleGrid.length > 5) return false;")],
      {
        rules: { gridDimension },
        ...fails("place", "size is not 5"),
      },
    );
  }
});

describe("a fault costs its own check, and the advice fits", () => {
  judges("row 0 at the bottom is no fault", [["of moleGrid)", "of [...moleGrid].reverse())"]]);
  judges(
    "number codes in the grid",
    [
      ['fill("*")', "fill(0)"],
      ['!== "*"', "!== 0"],
      ['[y] = "M"', "[y] = 1"],
      ['== "M") { this.moleGrid[x][y] = "W"', "== 1) { this.moleGrid[x][y] = 2"],
      ['(cell == "M" && !showMoles ? "*" : cell)', '(showMoles ? "*MW" : "**W")[cell]'],
    ],
    fails("members", "Declare moleGrid"),
  );
  judges(
    "moles kept in a second array",
    [
      ["score = 0;", "score = 0; hidden = new Set();"],
      [
        'this.moleGrid[x][y] = "M";',
        'if (this.hidden.has(x + " " + y)) return false; this.hidden.add(x + " " + y);',
      ],
      ['this.moleGrid[x][y] == "M"', 'this.hidden.delete(x + " " + y)'],
      ["{ moleGrid }", "{ moleGrid, hidden }"],
      ["const row of moleGrid", "const [x, row] of moleGrid.entries()"],
      [
        '(cell) => (cell == "M" && !showMoles ? "*" : cell)',
        '(cell, y) => (showMoles && hidden.has(x + " " + y) ? "M" : cell)',
      ],
    ],
    fails("place", "put an M there"),
  );
  judges(
    "another symbol for an empty cell",
    [['cell == "M" && !showMoles ? "*"', 'cell != "W" && !showMoles ? "o"']],
    fails("print-user", "actual: o o o o"),
  );
  judges(
    "a whack that counts from 1",
    [["whack(x, y) {", "whack(x, y) { x--; y--;"]],
    fails("whack", "it takes whack(2, 4)"),
  );
});

judges(
  "a hit on the last attempt must count",
  [["this.attemptsLeft--;", "if (--this.attemptsLeft == 0) return;"]],
  fails("whack", "attemptsLeft = 1"),
);
