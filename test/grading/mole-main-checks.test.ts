import { describe } from "vitest";
import { allAfter, EVERY_CHECK } from "../support/checks";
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
const READ = "[yield* readInt(), yield* readInt()]";
const readLine = (pattern) => [
  READ,
  `(yield).match(/^${pattern.replace(/[xy]/g, "(-?\\d+)")}$/).slice(1).map(Number)`,
];
const GAME = "const game = new WhackAMole(50, 10);";
const PLACING = "while (game.molesLeft < 10) game.place(nextInt(10), nextInt(10));";
const LOOP = "while (game.molesLeft > 0 && game.attemptsLeft > 0)";
const WHACK = "game.whack(x, y);";
const COUNTED_PLACING = [
  PLACING,
  "for (let n = 0; n < 10; ) n += game.place(nextInt(10), nextInt(10));",
];
const SLOW = [GAME, `slowDown(); ${GAME}`];
const NO_GIVE_UP_GRID = ["game.printGrid();", ""];

describe("a correct whack-a-mole passes", () => {
  judges("the model", [], { rubric: EVERY_CHECK });

  judges("setting up the next game before it offers one", [
    [
      'println("Game over.");',
      'for (const row of game.moleGrid) row.forEach((c, y) => { if (c == "W") row[y] = "M"; }); game.molesLeft = 10; game.score = 0; println("Play again?"); yield;',
    ],
  ]);
  judges("beside a later game that has moles, but other attempts", [
    [LOOP, `new WhackAMole(3, 3).place(1, 1); ${LOOP}`],
  ]);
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
  for (const [left, gap, right] of [
    ["# ", " ", " #"],
    ["#", "", "#"],
    ["## ", " ", " ##"],
    ["! ", "", " !"],
    ["* ", " ", " *"],
  ]) {
    judges(`with rows like ${left}*${gap}*${right}`, [
      ["println(row.map", `println("${left}" + row.map`],
      ['.join(" "));', `.join("${gap}") + "${right}");`],
    ]);
  }
  judges("with an e-mail address before the attempts", [
    ["You have 50", "By ann@school.edu: you have 50"],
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
  judges(
    "with x as the column",
    [
      ["[x][y]", "[y][x]"],
      ["[x]?.[y]", "[y]?.[x]"],
    ],
    { notes: 1, says: ["place(3, 1) puts its mole in moleGrid[1][3]"] },
  );
  judges("counting from 1 in main", [[WHACK, "game.whack(x - 1, y - 1);"]]);
  judges(
    "counting from 1 everywhere",
    [
      ["[x][y]", "[x - 1][y - 1]"],
      ["[x]?.[y]", "[x - 1][y - 1]"],
      ["nextInt(10)", "nextInt(10) + 1"],
    ],
    { notes: 1 },
  );
  judges("reading y before x", [[WHACK, "game.whack(y, x);"]]);
  judges("reading y before x, from 1", [[WHACK, "game.whack(y - 1, x - 1);"]]);
  for (const form of ["x y", "x,y", "x, y", "\\(x, y\\)", "\\(x,y\\)", "x;y"]) {
    judges(`reading only ${form}`, [readLine(form)]);
  }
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
  judges("with two pauses in a row that read alike", [
    [GAME, `println("Press Enter"); yield; ${GAME}`],
    [LOOP, `println("Press Enter"); yield; ${LOOP}`],
  ]);
  judges("announcing the attempts in words", [["50 attempts", "Fifty attempts"]]);
  for (const words of ["Vous avez 50 essais", "你有50次机会", "Go! (50)"]) {
    judges(`announcing "${words}"`, [["You have 50 attempts to whack 10 moles.", words]]);
  }
  judges("showing an example of a board", [
    [GAME, `println("Like this:\\n* * *\\n* W M\\n* * *"); ${GAME}`],
  ]);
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
  judges("but for review if it is too slow to be sampled", [SLOW], {
    undecided: "main-setup main-win",
    says: ["too slow"],
  });
});

describe("a correct game with pauses passes", () => {
  // As JavaScript reads a move: a line that is no move gives NaN, and the program goes on.
  const READS = {
    "one line": [READ, '(yield).split(" ").map(Number)'],
    "two lines": [READ, "[Number(yield), Number(yield)]"],
    "a Scanner": [READ, READ],
  };
  const ASKING = 'println("Row and column: ");';
  const TAUNT = 'println(["Ha!", "Again!", "So close!", "Keep going!"][nextInt(4)]);';
  const PAUSES = {
    "before the game": [[LOOP, `println("Press Enter to start"); yield; ${LOOP}`]],
    "before each move": [[ASKING, `println("Press Enter when ready"); yield; ${ASKING}`]],
    "after a hit only": [
      [
        WHACK,
        `const old = game.score; ${WHACK} if (game.score > old) { println("Got it"); yield; }`,
      ],
    ],
    "twice after each move": [
      [
        WHACK,
        `${WHACK} println("Press Enter to see the grid"); yield; println("Press Enter to go on"); yield;`,
      ],
    ],
    "between the move and the whack": [[WHACK, `println("Enter swings"); yield; ${WHACK}`]],
    "that needs a letter": [
      [WHACK, `${WHACK} println("Weiter? (j/n)"); if ((yield) != "j") return;`],
    ],
    "that ends as the move's prompt does": [
      [ASKING, `${ASKING} println("Your input> ");`],
      [WHACK, `${WHACK} ${TAUNT} println("Your input> "); yield;`],
    ],
  };
  for (const [reads, read] of Object.entries(READS)) {
    for (const [when, pause] of Object.entries(PAUSES)) {
      judges(
        `a pause ${when}, with moves on ${reads}`,
        read[1] === READ ? pause : [...pause, read],
      );
    }
  }
  judges("playing again on the same object", [
    [GAME, `${GAME} do {`],
    [
      PLACING,
      `for (const row of game.moleGrid) row.fill("*"); game.molesLeft = 0; game.attemptsLeft = 50; ${PLACING}`,
    ],
    ["game.printGrid(); return;", "game.printGrid(); break;"],
    ['println("Game over.");', 'println("Again? (y/n)"); } while ((yield) != "n");'],
  ]);
});

// judgeModel fails a grading that costs too many runs or hangs.
describe("guessing at a wait is bounded", () => {
  judges("for an offer to play again that hangs on any other reply", [
    [
      'println("Game over.");',
      'println("Again? (y/n)"); if (!/^[yn]$/.test(yield)) stop("timeout");',
    ],
  ]);
  judges(
    "for a game that takes one move, and then asks in words that are never the same",
    [[WHACK, `${WHACK} for (;;) { println(shuffle([..."abcdefghijkl"]).join("")); yield; }`]],
    fails("main-give-up main-win main-attempts"),
  );
});

describe("a faulty main fails one check", () => {
  const blocked = (...says) => ({
    failed: "main-setup",
    skipped: allAfter("mole/main-setup"),
    says,
  });
  judges(
    "a collision leaves fewer moles",
    [["while (game.molesLeft < 10)", "for (let i = 0; i < 10; i++)"]],
    fails(
      "main-setup",
      "only when main calls place twice with one cell",
      /expected: 10 moles actual: \d moles/,
    ),
  );
  judges(
    "eleven moles",
    [["molesLeft < 10", "molesLeft < 11"]],
    fails("main-setup", "Place exactly 10 moles. ", "actual: 11 moles"),
  );
  judges(
    "ten moles or eleven",
    [[PLACING, `const moles = 10 + nextInt(2); ${PLACING.replace("< 10", "< moles")}`]],
    fails("main-setup", "Place exactly 10 moles. "),
  );
  judges(
    "questions in another order",
    [
      [
        GAME,
        'println("Only a few attempts. Size and attempts?"); const size = yield* readInt(); const game = new WhackAMole(yield* readInt(), size);',
      ],
    ],
    fails("main-setup", "input: the answers 10 ⏎ 50 expected", "Size and attempts? / a number"),
  );
  judges("a hang at the start", [[PLACING, 'stop("timeout");']], blocked("never ends"));
  judges(
    "a hang at the 30th start",
    [["function* main() {", 'let run = 0; function* main() { if (++run >= 30) stop("timeout");']],
    fails("main-setup", /went wrong in 1 of \d+ games/),
  );
  judges(
    "the attempts as a bare number, above a labelled grid",
    [
      ['"You have 50 attempts to whack 10 moles."', "50"],
      ["println(row.map", 'println("Row: " + row.map'],
    ],
    fails("main-announces", /actual: Row and column:$/),
  );
  judges(
    "giving up ends only at first",
    [["game.printGrid(); return;", "game.printGrid(); if (game.attemptsLeft == 50) return;"]],
    fails("main-give-up", "asks for another move"),
  );
  judges(
    "giving up shows a new game's grid",
    [["game.printGrid();", "new WhackAMole(50, 10).printGrid();"]],
    fails("main-give-up"),
  );
  judges("giving up hangs", [["game.printGrid();", 'stop("timeout");']], {
    failed: "main-give-up",
  });
  judges(
    "a crash on the last mole",
    [[WHACK, `${WHACK} if (game.molesLeft == 0) null.x;`]],
    fails("main-win", "crashed"),
  );
  judges(
    "a hang on the last mole",
    [[WHACK, `if (game.molesLeft == 1) stop("timeout"); ${WHACK}`]],
    {
      ...fails("main-win", "never ends"),
    },
  );
  judges(
    "an end after four moves",
    [[LOOP, "for (let n = 0; n < 4; n++)"]],
    fails("main-win main-attempts", /input: (\d ⏎ ){7}\d expected/),
  );
  judges("no end on a win, in a slow program", [["game.molesLeft > 0 && ", ""], SLOW], {
    failed: "main-win",
    undecided: "main-setup",
  });
  judges(
    "the last mole refused",
    [[WHACK, `if (game.score < 9) ${WHACK}`]],
    fails("main-win", "it was not whacked"),
  );
  judges(
    "one mole skipped, in a game of 12 moves",
    [
      [
        WHACK,
        `if (game.attemptsLeft == 45) game.attemptsLeft--; else ${WHACK} if (game.attemptsLeft == 38 && game.score == 9) return;`,
      ],
    ],
    fails("main-win", "it was not whacked"),
  );
  judges(
    "nine moles",
    [["molesLeft < 10", "molesLeft < 9"]],
    fails("main-setup", "Place exactly 10 moles. "),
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
    skipped: allAfter("mole/main-announces"),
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
  judges("a main that only reads", [[GAME, `while (true) yield; ${GAME}`]], {
    ...blocked("Make a WhackAMole in main", "the cause may be the grader's"),
    review: true,
  });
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
    [NO_GIVE_UP_GRID],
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
    "no end on a win, where the next two numbers are read for something else",
    [
      ["game.molesLeft > 0 && ", ""],
      [WHACK, `${WHACK} if (game.molesLeft == 0) { println("Bonk"); ${READ}; game.molesLeft--; }`],
    ],
    fails("main-win", "asks for another move"),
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
    fails("main-win", "it was not whacked", "a hit on moleGrid[0]["),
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
  judges(
    "a last column that is refused, with a mole in it",
    [
      [PLACING, `game.place(0, 3); game.place(1, 9); ${PLACING}`],
      [WHACK, `if (y < 9) ${WHACK}`],
    ],
    fails("main-win", "Accept every row and column"),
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
  judges(
    "a main that reads one number, and ends",
    [["const [x, y] = [yield* readInt(), yield* readInt()];", "yield; return;"]],
    fails("main-give-up main-win main-attempts"),
  );
});

describe("a skip waits for the fault that keeps it from being judged", () => {
  judges(
    "a main that only tries the methods out, and a faulty place",
    [[PLACING, "game.place(1, 1); game.whack(1, 1); return;"], ALWAYS_TRUE],
    {
      failed: "place main-setup main-announces",
      skipped: allAfter("mole/main-announces"),
      says: ["ends without reading a move", /(until mole\/main-setup passes.*){4}/],
    },
  );
});

describe("main is not blamed for the class", () => {
  judges("a constructor that gives no attempts", [["= numAttempts", "= 0"]], {
    failed: "constructor",
    skipped: allAfter("mole/main-announces"),
  });
  const crashesOnHits = (call) => [call, `if (this.moleGrid.flat().includes("W")) null.x; ${call}`];
  const blames = (failed, skipped) => ({ failed, skipped, says: [`until mole/${failed} passes`] });
  judges(
    "a place that does not count",
    [["this.molesLeft++;", ""], COUNTED_PLACING],
    blames("place", allAfter("mole/main-announces")),
  );
  judges(
    "a place that counts twice",
    [["molesLeft++", "molesLeft += 2"], COUNTED_PLACING],
    blames("place", "main-win"),
  );
  judges(
    "a game that starts by counting one mole",
    [["molesLeft = 0", "molesLeft = 1"], COUNTED_PLACING],
    blames("constructor", "main-win"),
  );
  judges(
    "a constructor that crashes for main's game",
    [
      ["made(this);", "if (numAttempts % 2) null.x;"],
      ["(50, 10)", "(51, 10)"],
    ],
    blames("constructor", allAfter("mole/print-user")),
  );
  judges(
    "a whack that takes two attempts",
    [["attemptsLeft--", "attemptsLeft -= 2"]],
    blames("whack", "main-attempts"),
  );
  judges(
    "a miss that counts a mole down",
    [
      [
        "this.attemptsLeft--;",
        'this.attemptsLeft--; if (this.moleGrid[x][y] != "M") this.molesLeft--;',
      ],
    ],
    blames("whack", "main-win main-attempts"),
  );
  judges(
    "a whack that never hits, behind a main that wants a comma",
    [['[x][y] == "M"', '[x][y] == "m"'], readLine("x,y")],
    blames("whack", "main-win"),
  );
  judges(
    "a player's grid that crashes after a hit",
    [crashesOnHits("print(this, false);")],
    blames("print-user", "main-give-up main-win main-attempts"),
  );
  judges(
    "a printGrid that crashes after a hit",
    [crashesOnHits("print(this, true);")],
    blames("print-grid", "main-give-up"),
  );
  judges(
    "the same, where main also calls it at the end",
    [crashesOnHits("print(this, true);"), ['println("Game over.");', "game.printGrid();"]],
    blames("print-grid", "main-give-up main-win main-attempts"),
  );
});

describe("two faults cost two checks", () => {
  judges(
    "a place that does not count, and a main that loses moles on taken cells",
    [
      ["this.molesLeft++;", ""],
      [
        PLACING,
        "for (let i = 0; i < 10; i++) game.place(nextInt(10), nextInt(10)); game.molesLeft = 10;",
      ],
    ],
    fails("place main-setup"),
  );
  judges(
    "a crash after each move, and a wrong score",
    [[WHACK, `${WHACK} if (game.attemptsLeft < 49) null.x;`], NO_SCORE],
    fails("whack main-give-up main-win main-attempts"),
  );
  const HIDDEN_ATTEMPTS = [
    ["game.attemptsLeft", "game.isOn()"],
    ["this.attemptsLeft", "this.#left"],
    ["score = 0;", "score = 0; #left; isOn() { return this.#left; }"],
  ];
  judges(
    "no grid on giving up, and a faulty printGrid",
    [NO_GIVE_UP_GRID, HIDING_PRINT_GRID],
    fails("print-grid main-give-up"),
  );
  judges(
    "no grid on giving up later, and a faulty printGrid",
    [
      [
        "game.printGrid();",
        "if (game.attemptsLeft == 50) game.printGrid(); else game.place(-1, -1);",
      ],
      HIDING_PRINT_GRID,
    ],
    fails("print-grid main-give-up"),
  );
  judges(
    "no end on giving up, and a faulty printGrid",
    [["game.printGrid(); return;", "game.printGrid(); continue;"], HIDING_PRINT_GRID],
    fails("print-grid main-give-up"),
  );
  judges(
    "a crash on giving up, and a wrong score",
    [["game.printGrid();", "null.x;"], NO_SCORE],
    fails("whack main-give-up"),
  );
  judges(
    "nine moles, and a faulty place",
    [["molesLeft < 10", "molesLeft < 9"], ALWAYS_TRUE],
    fails("place main-setup"),
  );
  judges("a crash before any mole, and a faulty place", [[PLACING, "null.x;"], ALWAYS_TRUE], {
    failed: "place main-setup",
    skipped: allAfter("mole/main-setup"),
  });
  judges(
    "no word of the attempts, and one too few",
    [["You have 50 attempts to", "Try to"], ONE_TOO_FEW],
    { failed: "constructor main-announces", skipped: "main-attempts" },
  );
  judges(
    "a whack that marks its misses, in a grid of letters",
    [
      ['fill("*")', 'fill("O")'],
      ['!== "*"', '== "M"'],
      ['? "*" : cell', '? "O" : cell'],
      ["this.molesLeft--; }", 'this.molesLeft--; } else this.moleGrid[x][y] = "X";'],
    ],
    { failed: "constructor whack print-user" },
  );
  judges(
    "an end after 49 attempts, behind a pause and an offer to play again",
    [
      ["attemptsLeft > 0", "attemptsLeft > 1"],
      [WHACK, `${WHACK} println("Press Enter"); yield;`],
      ['println("Game over.");', 'println("Again?"); yield;'],
    ],
    fails("main-attempts", "it ended after 49 moves"),
  );
  judges(
    "an end after 49 attempts, and a wrong score",
    [["attemptsLeft > 0", "attemptsLeft > 1"], NO_SCORE],
    fails("whack main-attempts"),
  );
  judges(
    "an end after 49 attempts that the grader cannot read",
    [...HIDDEN_ATTEMPTS, ["isOn() > 0", "isOn() > 1"]],
    fails("members main-attempts", /it ended after 49 moves, molesLeft is 10$/),
  );
  judges(
    "no end after 50 attempts that the grader cannot read",
    [...HIDDEN_ATTEMPTS, [" && game.isOn() > 0", ""]],
    fails("members main-attempts", "as soon as attemptsLeft is 0"),
  );
  judges(
    "12 attempts, and no end on a win",
    [
      ["(50, 10)", "(12, 10)"],
      ["game.molesLeft > 0 && ", ""],
    ],
    fails(
      "main-win main-attempts",
      /input: attemptsLeft = 13; 12 moves, the last being [6-9] ⏎ \d expected/,
    ),
  );
  judges(
    "a question, and no grid on giving up",
    [["(50, 10)", "(50, yield* readInt())"], NO_GIVE_UP_GRID],
    fails("main-setup main-give-up", "input: the answers 10; -1 ⏎ -1 expected"),
  );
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
  describe("with one mole, numbers that happen to fit it do not give it away", () => {
    const rules = { gridDimension: 4, moles: 1, attempts: 20 };
    const BESIDE_THE_DIAGONAL = [
      "game.place(nextInt(4), nextInt(4))",
      "{ const x = nextInt(3); game.place(x, x + 1); }",
    ];
    for (const line of ["0 1 2 3", "| 1 | 2 | 3 | 4 |", "For example: 1 2"]) {
      judges(
        line,
        [...thisYear(rules), BESIDE_THE_DIAGONAL, [LOOP, `println("${line}"); ${LOOP}`]],
        { rules, notes: 1 },
      );
    }
  });
  for (const [attempts, words, wrong] of [
    [25, "twenty-five", "twenty"],
    [17, "Seventeen", "170"],
    [100, "a hundred", "1000"],
  ]) {
    const saying = (text) => [
      ["(50, 10)", `(${attempts}, 10)`],
      ["50 attempts", `${text} attempts`],
    ];
    judges(`${attempts} attempts may be "${words}"`, saying(words), { rules: { attempts } });
    judges(`but not "${wrong}"`, saying(wrong), { rules: { attempts }, failed: "main-announces" });
  }
  judges(
    "a rare collision on a large grid is still found",
    [
      ...thisYear({ gridDimension: 30, moles: 10, attempts: 51 }).filter(
        ([from, to]) => from !== to,
      ),
      ["while (game.molesLeft < 10)", "for (let i = 0; i < 10; i++)"],
    ],
    { rules: { gridDimension: 30, attempts: 51 }, failed: "main-setup" },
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

describe("what main does decides, and not what it says", () => {
  judges(
    "a question for the attempts, in any words",
    [[GAME, 'println("Wie oft?"); const game = new WhackAMole(Number(yield), 10);']],
    fails("main-setup", "do not ask the player", "asks for: Wie oft?"),
  );
  judges(
    "a question for the moles, after the constructor",
    [
      [
        PLACING,
        `println("Topos:"); const count = Number(yield); ${PLACING.replace("< 10", "< count")}`,
      ],
    ],
    fails("main-setup", "asks for: Topos:"),
  );
  judges(
    "moles that move each turn",
    [[WHACK, `${WHACK} game.moleGrid.push(game.moleGrid.shift());`]],
    fails("main-win", "leave the moles where they are"),
  );
  judges("a main without a loop", [[LOOP, "if (false)"]], {
    skipped: "main-hides",
    failed: "main-give-up main-win main-attempts",
    says: ["It must go on until"],
  });
  judges(
    "a tiny grid",
    [
      ["(50, 10)", "(50, 2)"],
      ["< 10", "< 2"],
    ],
    fails("main-setup", "2 rows of 2"),
  );
});

describe("a rare fault is found", () => {
  judges(
    "a mole that is lost in 1 game of 50",
    [[PLACING, `const moles = nextInt(50) ? 10 : 9; ${PLACING.replace("< 10", "< moles")}`]],
    fails("main-setup", "9 moles"),
  );
  for (const cell of ["0 && y == 0", "9 && y == 4"]) {
    judges(
      `one cell that takes no move: x == ${cell}`,
      [[WHACK, `if (!(x == ${cell})) ${WHACK}`]],
      fails("main-win", "was not whacked"),
    );
  }
  judges(
    "no grid after giving up on the last attempt",
    [["game.printGrid();", "if (game.attemptsLeft > 1) game.printGrid();"]],
    fails("main-give-up"),
  );
  judges(
    "a crash on a win with the last attempt",
    [['println("Game over.");', "if (game.molesLeft + game.attemptsLeft == 0) null.x;"]],
    fails("main-win", "crashed"),
  );
});

judges(
  "a list of all cells gives the moles away",
  [
    [
      LOOP,
      `game.moleGrid.forEach((row, x) => row.forEach((cell, y) => println(cell + " at " + x + " " + y))); ${LOOP}`,
    ],
  ],
  fails("main-hides", "where every mole is"),
);

judges("row numbers may end in a full-width colon", [
  [
    "for (const row of moleGrid) println(",
    'for (const [x, row] of moleGrid.entries()) println(x + "\uff1a" + ',
  ],
]);
