import { describe } from "vitest";
import { judgingOf } from "../support/programs";

const judges = judgingOf("mole");
const READ = "[yield* readInt(), yield* readInt()]";
const readLine = (pattern) => [
  READ,
  `(yield).match(/^${pattern.replace(/[xy]/g, "(-?\\d+)")}$/).slice(1).map(Number)`,
];
const GAME = "const game = new WhackAMole(50, 10);";
const PLACING = "while (game.molesLeft < 10) game.place(nextInt(10), nextInt(10));";
const LOOP = "while (game.molesLeft > 0 && game.attemptsLeft > 0)";
const WHACK = "game.whack(x, y);";
const UNFILLED = [
  ['fill("*")', 'fill("\\0")'],
  ['!== "*"', '== "M"'],
];
const STARS_FOR_NUL = ['cell == "M" &&', 'cell == "\\0" || cell == "M" &&'];
const AFTER_SETUP = "main-announces main-hides main-give-up main-win main-attempts";
const fails = (failed, ...says) => ({ failed, says });

describe("a correct whack-a-mole passes", () => {
  judges("the model", []);
  judges("with a whack that prints, scores 10 and stores w", [
    ['= "W"', '= "w"'],
    ["score++;", 'score += 10; println("Mole Whacked!"); this.printGridToUser();'],
  ]);
  judges("throwing off the grid", [["[x]?.[y]", "[x][y]"]]);
  judges("with cells joined by nothing, inside a frame of stars", [
    ['join(" ")', 'join("")'],
    [
      "print(this, false);",
      'const bar = "*".repeat(this.moleGrid.length); println(bar); print(this, false); println(bar);',
    ],
  ]);
  judges("with tabs, headers, borders, blank lines and a banner", [
    ['join(" ")', 'join("\\t| ") + "\\n+---+---+\\n"'],
    [
      "for (const row of moleGrid) println(",
      'let n = 0; println("*** Whack A Mole ***\\n   0 1 2 3 4 5 6 7 8 9"); for (const row of moleGrid) println(n++ + " | " + ',
    ],
  ]);
  judges("with a printGrid that returns its text", [
    ["print(this, true);", 'return this.moleGrid.join("\\n");'],
    ["game.printGrid()", "println(game.printGrid())"],
  ]);
  judges("with x as the column", [
    ["[x][y]", "[y][x]"],
    ["[x]?.[y]", "[y]?.[x]"],
  ]);
  judges("counting from 1 in main", [[WHACK, "game.whack(x - 1, y - 1);"]]);
  judges("counting from 1 everywhere", [
    ["[x][y]", "[x - 1][y - 1]"],
    ["[x]?.[y]", "[x - 1][y - 1]"],
    ["nextInt(10)", "nextInt(10) + 1"],
  ]);
  judges("reading y before x", [[WHACK, "game.whack(y, x);"]]);
  judges("reading y before x, from 1", [[WHACK, "game.whack(y - 1, x - 1);"]]);
  for (const form of ["x y", "x,y", "x, y", "\\(x, y\\)", "\\(x,y\\)", "x;y"])
    judges(`reading only ${form}`, [readLine(form)]);
  judges("giving up at the first -1", [
    [READ, "[yield* readInt()]"],
    ["if (x == -1 && y == -1)", "if (x == -1)"],
    [WHACK, "game.whack(x, yield* readInt());"],
  ]);
  judges("giving up only in the handout's form", [
    [READ, "(typed = yield) == '-1, -1' ? [-1, -1] : typed.split(' ').map((n) => Math.abs(n))"],
    [GAME, `let typed; ${GAME}`],
  ]);
  judges("pausing, and offering another game", [
    [GAME, `println("Press Enter to start"); yield; ${GAME}`],
    [WHACK, `${WHACK} println("Please hit any key to continue..."); yield;`],
    ['println("Game over.");', 'game.printGrid(); println("Play again?"); yield;'],
  ]);
  judges("behind a menu and a question", [
    [
      GAME,
      `println("1. Play\\n2. Quit\\nChoice:"); if ((yield) != "1") return; println("Ready (y/n)?"); if ((yield) != "y") return; ${GAME}`,
    ],
  ]);
  judges("beside other games, before and after", [
    [GAME, `new WhackAMole(3, 3).place(1, 1); ${GAME} new WhackAMole(50, 10);`],
  ]);
  judges("telling at the start that it will offer another game", [
    ["whack 10 moles.", "whack 10 moles. You can restart later."],
    ['println("Game over.");', 'println("Play again?"); yield;'],
  ]);
  judges("with a standing offer to restart", [
    ['"Row and column: "', 'game.attemptsLeft + " left. Row and column, or restart: "'],
  ]);
  judges("announcing the attempts in words", [["50 attempts", "Fifty attempts"]]);
  judges("listing every cell's coordinates", [
    [LOOP, `for (let i = 0; i < 100; i++) println(Math.floor(i / 10) + "," + i % 10); ${LOOP}`],
  ]);
  judges("with a note for an unfilled grid", [...UNFILLED, STARS_FOR_NUL], {
    notes: 1,
    says: ["does not fill the grid"],
  });
  judges("with a note for unreachable cells", [["nextInt(10))", "nextInt(9))"]], {
    notes: 1,
    says: ["never get a mole"],
  });
  judges("but for review if it is too slow to be sampled", [], {
    spare: 3,
    undecided: "main-setup main-win",
    says: ["too slow"],
  });
});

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
    [
      ["score = 0;", "rows = 0; cols = 0; size = 0; x = 0; y = 0;"],
      ["this.score++;", ""],
    ],
    fails("members", "no score"),
  );
  judges(
    "a score that is no number",
    [
      ["score = 0;", 'score = "";'],
      ["this.score++;", ""],
    ],
    fails("members", "score, of another type"),
  );
  judges(
    "no print methods, beside helpers",
    [
      ["printGridToUser", "scatterMoles"],
      ["printGrid", "printMenu"],
    ],
    {
      ...fails("members", "actual: no printGridToUser no printGrid"),
      skipped: "print-grid print-user",
    },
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
    "no place, and a whack that counts from 1",
    [
      ["place(", "set("],
      ["whack(x, y) {", "whack(x, y) { x--; y--;"],
    ],
    { failed: "members", skipped: "place" },
  );
  judges(
    "size 10 in the constructor",
    [["this.moleGrid =", "gridDimension = 10; this.moleGrid ="]],
    fails(
      "constructor",
      "It works at size 10, but fails at 5 and 13.",
      "expected: 5 rows of 5 actual: 10 rows of 10",
    ),
  );
  judges(
    "50 attempts in the constructor",
    [["= numAttempts", "= 50"]],
    fails("constructor", "expected: attemptsLeft is 17 actual: attemptsLeft is 50"),
  );
  judges(
    "one attempt too few in the constructor",
    [
      ["= numAttempts", "= numAttempts - 1"],
      ['"You have 50', '"You have " + game.attemptsLeft + "'],
    ],
    { failed: "constructor", skipped: "main-announces main-attempts" },
  );
  judges(
    "a constructor that places moles",
    [["made.push(this);", "made.push(this); this.place(0, 0);"]],
    fails("constructor", "expected: moleGrid[0][0] is '*' actual: moleGrid[0][0] is 'M'"),
  );
  judges("a constructor that crashes", [["made.push(this);", "null.x;"]], {
    failed: "constructor",
    skipped: `members place whack print-grid print-user main-setup ${AFTER_SETUP}`,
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
    [["place(x, y) {", "place(x, y) { if (x > 9 || y > 9) return false;"]],
    fails(
      "place",
      "It works at size 10 and 5, but fails at 13.",
      "place(12, 12) expected: returns true",
    ),
  );
  judges(
    "place on a mole returns true",
    [["return false;", "return true;"]],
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
    skipped: `main-setup ${AFTER_SETUP}`,
  });
  judges(
    "a hit does not score",
    [["this.score++;", ""]],
    fails("whack", "expected: score is 1 actual: score is 0"),
  );
  judges("a hit leaves no W", [['= "W"', '= "*"']], fails("whack", "mark the cell W"));
  judges("a W can be hit again", [['[x][y] == "M"', '[x][y] != "*"']], fails("whack", "On a miss"));
  judges(
    "a miss scores",
    [["this.attemptsLeft--;", "this.attemptsLeft--; this.score++;"]],
    fails("whack", "On a miss", "expected: score is 2"),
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
  judges("whack does nothing", [["whack(x, y) {", "whack(x, y) { return;"]], {
    failed: "whack",
    skipped: "main-win main-attempts",
  });
  judges("whack crashes", [["whack(x, y) {", "whack(x, y) { null.x;"]], {
    failed: "whack",
    skipped: "main-give-up main-win main-attempts",
  });
  judges(
    "printGrid hides the moles",
    [["this, true", "this, false"]],
    fails(
      "print-grid",
      "Print every cell",
      "where: output line 1 expected: M in row 0, column 0 actual: * in row 0, column 0",
    ),
  );
  judges(
    "printGrid leaves out a row",
    [["print(this, true)", "print({ moleGrid: this.moleGrid.slice(1) }, true)"]],
    fails("print-grid", "expected: 10 rows of 10 cells actual: 9 rows of 10"),
  );
  judges(
    "the player's grid hides the hits",
    [['cell == "M" &&', 'cell != "*" &&']],
    fails("print-user", "whack(9, 9); printGridToUser()", "expected: W in row 0"),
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
      skipped: `constructor place whack print-grid print-user main-setup ${AFTER_SETUP}`,
    },
  );
});

describe("a faulty main fails one check", () => {
  const blocked = (...says) => ({ failed: "main-setup", skipped: AFTER_SETUP, says });
  judges(
    "a collision leaves fewer moles",
    [["while (game.molesLeft < 10)", "for (let i = 0; i < 10; i++)"]],
    fails(
      "main-setup",
      /when a cell is taken, try another. It went wrong in \d+ of \d+ games/,
      /expected: 10 moles actual: \d moles/,
    ),
  );
  judges(
    "eleven moles",
    [["molesLeft < 10", "molesLeft < 11"]],
    fails("main-setup", "check the bound of the loop", "actual: 11 moles"),
  );
  judges(
    "nine moles",
    [["molesLeft < 10", "molesLeft < 9"]],
    fails("main-setup", "check the bound of the loop"),
  );
  judges(
    "fixed moles",
    [[PLACING, "for (let i = 0; i < 10; i++) game.place(i, i);"]],
    fails("main-setup", "same places in every game", "always (0, 0), (1, 1), (2, 2), …"),
  );
  judges(
    "a grid of 12",
    [["(50, 10)", "(50, 12)"]],
    fails("main-setup", "Make the game's grid 10 × 10.", "actual: 12 rows of 12"),
  );
  judges(
    "no moles",
    [
      [PLACING, ""],
      ["game.molesLeft > 0 && ", ""],
    ],
    { ...fails("main-setup", "main places none"), skipped: "main-hides main-win" },
  );
  judges("no moles, and so no game", [[PLACING, ""]], {
    failed: "main-setup",
    skipped: "main-hides main-give-up main-win main-attempts",
  });
  judges(
    "questions about the game",
    [
      [
        GAME,
        'println("Welcome to the moles! Enter the attempts and the grid size:"); const game = new WhackAMole(yield* readInt(), yield* readInt()); println("How many moles?"); const moles = yield* readInt();',
      ],
      ["molesLeft < 10", "molesLeft < moles"],
    ],
    fails(
      "main-setup",
      "The handout fixes the game at 10 × 10 with 10 moles and 50 attempts",
      "input: the answers 50 ⏎ 10 ⏎ 10",
      "How many moles?",
    ),
  );
  judges(
    "a read before the game, with no question",
    [["(50, 10)", "(50, yield* readInt())"]],
    fails("main-setup", "asks for: a number"),
  );
  judges("a crash at the start", [[PLACING, "null.x;"]], blocked("TypeError"));
  judges(
    "a crash at some starts",
    [[PLACING, `${PLACING} if (nextInt(5) > 0) null.x;`]],
    fails("main-setup", /went wrong in \d+ of/),
  );
  judges("no main", [["WhackAMole, main", "WhackAMole"]], blocked("no main method"));
  judges(
    "a main that makes no game",
    [[GAME, `println("TODO"); return; ${GAME}`]],
    blocked("Make a WhackAMole in main", "actual: TODO"),
  );
  judges(
    "a main that only reads",
    [[GAME, `while (true) yield; ${GAME}`]],
    blocked("Make a WhackAMole in main"),
  );
  judges("a main that never asks for a move", [[LOOP, "while (false)"]], {
    ...fails(
      "main-give-up main-win main-attempts",
      "it ended after 0 moves, molesLeft is 10, attemptsLeft is 50",
    ),
    skipped: "main-hides",
  });
  judges(
    "no word of the attempts",
    [["You have 50 attempts to", "Try to"]],
    fails("main-announces", "actual: Try to whack 10 moles. Row and column:"),
  );
  judges(
    "the moles shown at the start",
    [[LOOP, `game.printGrid(); ${LOOP}`]],
    fails("main-hides", "input: starting the program", /a grid whose row \d is [* ]*M/),
  );
  judges(
    "the moles shown after a hit",
    [[WHACK, `${WHACK} if (game.score == 2) game.printGrid();`]],
    fails("main-hides"),
  );
  judges(
    "the moles' coordinates shown",
    [
      [
        "this.molesLeft++;",
        'this.molesLeft++; println("in row " + (x + 1) + ", column " + (y + 1));',
      ],
    ],
    fails("main-hides", "prints where every mole is", "actual: in row "),
  );
  judges(
    "giving up shows no grid",
    [["game.printGrid();", ""]],
    fails("main-give-up", "show the whole grid", "input: -1 ⏎ -1 expected"),
  );
  judges(
    "giving up shows the player's grid",
    [["game.printGrid();", "game.printGridToUser();"]],
    fails("main-give-up", "expected: M in row"),
  );
  judges(
    "giving up does not end",
    [["game.printGrid(); return;", "game.printGrid(); continue;"]],
    fails("main-give-up", "asks for another move"),
  );
  judges(
    "giving up works only at first",
    [["x == -1 &&", "game.attemptsLeft == 50 && x == -1 &&"]],
    fails("main-give-up", /input: (\d ⏎ ){4}-1 ⏎ -1/),
  );
  judges(
    "giving up crashes",
    [["game.printGrid();", "game.printGrid(); null.x;"]],
    fails("main-give-up", "TypeError"),
  );
  judges(
    "no end on a win",
    [["game.molesLeft > 0 && ", ""]],
    fails("main-win", "as soon as molesLeft is 0", "input: 12 moves, the last being "),
  );
  judges(
    "an end one mole early",
    [["game.molesLeft > 0", "game.molesLeft > 1"]],
    fails("main-win", "ended too early", "it ended after 11 moves"),
  );
  judges(
    "an end before the last whack",
    [[WHACK, `if (game.score == 9) return; ${WHACK}`]],
    fails("main-win", "ended with a mole still hidden"),
  );
  judges(
    "row 0 refused",
    [[WHACK, `if (x > 0) ${WHACK}`]],
    fails("main-win", "A mole stayed", "a hit on moleGrid[0]["),
  );
  judges(
    "moles counted twice",
    [[LOOP, `game.molesLeft += 10; ${LOOP}`]],
    fails("main-win", "molesLeft is 10, not 0"),
  );
  judges(
    "no end after 50 attempts",
    [[" && game.attemptsLeft > 0", ""]],
    fails("main-attempts", "as soon as attemptsLeft is 0"),
  );
  judges(
    "misses not passed on",
    [[WHACK, `if (game.moleGrid[x]?.[y] == "M") ${WHACK}`]],
    fails("main-attempts", "After 50 moves attemptsLeft is 50, not 0"),
  );
  judges(
    "no end after the last attempt, though the moles are then shown",
    [
      [LOOP, "while (game.molesLeft > 0)"],
      [WHACK, `${WHACK} if (game.attemptsLeft == 0) game.printGrid();`],
    ],
    fails("main-attempts"),
  );
  judges(
    "two attempts a move",
    [[WHACK, `${WHACK} game.attemptsLeft--;`]],
    fails("main-attempts", "ran out after 25 moves"),
  );
  judges("51 attempts", [["attemptsLeft > 0", "attemptsLeft >= 0"]], fails("main-attempts"));
  judges(
    "two attempts",
    [["(50, 10)", "(2, 10)"]],
    fails(
      "main-attempts",
      "The game was made with 2 attempts; make it with 50.",
      "expected: attemptsLeft is 50 actual: attemptsLeft is 2",
    ),
  );
  judges("a loop that hangs on a move", [[WHACK, 'stop("timeout");']], {
    failed: "main-give-up main-win main-attempts",
    says: ["never ends"],
  });
});

describe("two faults cost two checks", () => {
  const NO_SCORE = ["this.score++;", ""];
  judges(
    "no end on a win, and a wrong score",
    [["game.molesLeft > 0 && ", ""], NO_SCORE],
    fails("whack main-win"),
  );
  judges(
    "no end after 50 attempts, and a wrong score",
    [[" && game.attemptsLeft > 0", ""], NO_SCORE],
    fails("whack main-attempts"),
  );
  judges(
    "80 attempts, and a wrong score",
    [["(50, 10)", "(80, 10)"], NO_SCORE],
    fails("whack main-attempts", "made with 80"),
  );
});

describe("under other rules", () => {
  const thisYear = ({ gridDimension, moles, attempts }) => [
    ["(50, 10)", `(${attempts}, ${gridDimension})`],
    ["< 10", `< ${moles}`],
    ["nextInt(10)", `nextInt(${gridDimension})`],
    ["50 attempts", `${attempts} attempts`],
  ];
  for (const rules of [
    { gridDimension: 4, moles: 8, attempts: 9 },
    { gridDimension: 4, moles: 1, attempts: 20 },
    { gridDimension: 13, moles: 30, attempts: 120 },
  ]) {
    judges(
      `this year's game passes: ${JSON.stringify(rules)}`,
      [...thisYear(rules), [WHACK, "game.whack(y - 1, x - 1);"]],
      { rules },
    );
  }
  judges(
    "the attempts may be spelled out",
    [
      ["(50, 10)", "(25, 10)"],
      ["50 attempts", "twenty-five attempts"],
    ],
    { rules: { attempts: 25 } },
  );
  judges("last year's grid loses the setup", [], {
    rules: { gridDimension: 8, moles: 6 },
    failed: "main-setup",
    notes: 1,
    says: ["In mole/main-setup, this fits"],
  });
  judges("last year's attempts lose two checks", [], {
    rules: { attempts: 30 },
    failed: "main-announces main-attempts",
    notes: 1,
  });
});
