import { edited, gradingOf } from "../support/submissions";
import { describeWithJdk } from "../support/tools";

const grades = gradingOf("mole");
const mole = (...edits) => edited("mole", ...edits);

const READ = /int x = input.nextInt\(\);\s+int y = input.nextInt\(\);/g;
const readLine = (separator) => [
  READ,
  `String[] xy = input.nextLine().split("${separator}"); int x = Integer.parseInt(xy[0]), y = Integer.parseInt(xy[1]);`,
];
const PLACING = /while \(game.molesLeft < 10\) \{[^}]*\}/g;
const LOOP = "while (game.molesLeft > 0 && game.attemptsLeft > 0)";
const WHACK = "game.whack(x, y);";
const ROW = "System.out.println(line.trim());";
const FILL = "Arrays.fill(row, '*');";
const END = 'System.out.println(game.molesLeft == 0 ? "You win!" : "Game over.");';
const AFTER_SETUP = "main-announces main-hides main-give-up main-win main-attempts";
const METHODS = "constructor place whack print-grid print-user";

/** The model with its main moved into a class Play, in a file of its own. */
function splitOffMain(...edits) {
  const [head, main] = mole(["private ", ""], ...edits)["WhackAMole.java"].split(
    "public static void main",
  );
  return {
    "Whack a mole.java": `${head}}`,
    "Play.java": `import java.util.*; class Play { public static void main${main}`,
  };
}

describeWithJdk("a correct whack-a-mole passes", () => {
  grades("the model solution", mole());
  grades(
    "with main in another class, and a non-public constructor",
    splitOffMain(["public WhackAMole", "WhackAMole"]),
  );
  grades("as a nested class in a package", {
    "src/hw/Main.java": `package hw; ${mole(["public class", "public class Main { static class"], ["  public static void main", "} public static void main"])["WhackAMole.java"]}`,
  });
  grades(
    "with static fields",
    mole(["private int", "static int"], ["private final char", "static char"]),
  );
  grades(
    "with a whack that prints, returns a value, scores 10 and stores w",
    mole(
      ["void whack", "boolean whack"],
      ["{\n      return;", "{ return false;"],
      ["= 'W'", "= 'w'"],
      ["score++", "score += 10"],
      [
        "molesLeft--;\n    }",
        'molesLeft--; System.out.println("Mole Whacked!"); } printGridToUser(); return true;',
      ],
    ),
  );
  grades(
    "throwing off the grid, and letting attempts go below 0",
    mole(["return x >= 0 &&", "return true || x >= 0 &&"]),
  );
  grades(
    "with cells joined by nothing, inside a frame of stars",
    mole(
      ['cell) + " "', "cell)"],
      [
        "print(false);",
        'System.out.println("*".repeat(moleGrid.length)); print(false); System.out.println("*".repeat(moleGrid.length));',
      ],
    ),
  );
  grades(
    "with tabs, headers, borders, blank lines and a banner",
    mole(
      ['cell) + " "', 'cell) + "\\t| "'],
      [
        "boolean showMoles) {",
        'boolean showMoles) { int n = 0; System.out.println("*** Whack A Mole ***\\n   0 1 2 3");',
      ],
      [ROW, 'System.out.println(n++ + " | " + line + "\\n+---+---+\\n");'],
    ),
  );
  grades(
    "dumping the array on one line",
    mole(["print(true)", "System.out.println(Arrays.deepToString(moleGrid))"]),
  );
  grades(
    "with a grid of Strings",
    mole([/\bchar\b/g, "String"], ["'*'", '"*"'], ["'M'", '"M"'], ["'W'", '"W"']),
  );
  grades(
    "with print methods that return their text",
    mole(
      [/void (?=print(Grid(ToUser)?)?\()/g, "String "],
      [/ (?=print\((true|false)\);)/g, "return "],
      ["boolean showMoles) {", 'boolean showMoles) { String text = "";'],
      [`${ROW}\n    }`, 'text += line + "\\n"; } return text;'],
      ["game.printGrid()", "System.out.print(game.printGrid())"],
      ["game.printGridToUser()", "System.out.print(game.printGridToUser())"],
    ),
  );
  grades("with x as the column", mole(["moleGrid[x][y]", "moleGrid[y][x]"]));
  grades("counting from 1 in main", mole([WHACK, "game.whack(x - 1, y - 1);"]));
  grades(
    "counting from 1 everywhere",
    mole(
      ["moleGrid[x][y]", "moleGrid[x - 1][y - 1]"],
      ["isOnGrid(x, y)", "isOnGrid(x - 1, y - 1)"],
      ["nextInt(10)", "nextInt(10) + 1"],
    ),
  );
  grades("reading y before x", mole([WHACK, "game.whack(y, x);"]));
  grades("reading only '3 4'", mole(readLine(" ")));
  grades("reading only '3,4'", mole(readLine(",")));
  grades("reading only '3, 4'", mole(readLine(", ")));
  grades(
    "with a new Scanner for each number, inside a catch-all",
    mole([
      READ,
      "int x, y; try { x = new Scanner(System.in).nextInt(); y = new Scanner(System.in).nextInt(); } catch (Exception e) { continue; }",
    ]),
  );
  grades(
    "ending through System.exit, even in whack",
    mole(
      ["        return;", "System.exit(1);"],
      ["molesLeft--;", "if (--molesLeft == 0) { printGrid(); System.exit(0); }"],
    ),
  );
  grades(
    "pausing at the start, and offering another game",
    mole(
      [
        "WhackAMole game =",
        'System.out.println("Press Enter to start"); new Scanner(System.in).nextLine(); WhackAMole game =',
      ],
      [END, 'game.printGrid(); System.out.println("Play again?"); input.next();'],
    ),
  );
  grades("seeded from the clock", mole(["new Random()", "new Random(System.currentTimeMillis())"]));
  grades(
    "with a note for an unfilled grid",
    mole(
      [FILL, ""],
      ["!= '*'", "!= 0"],
      ["cell == 'M' && !showMoles", "cell == 0 || cell == 'M' && !showMoles"],
    ),
    {
      notes: 1,
      says: ["does not fill the grid"],
    },
  );
  grades("with a note for unreachable cells", mole(["nextInt(10))", "nextInt(9))"]), {
    notes: 1,
    says: ["never get a mole"],
  });
  grades(
    "but for review if it prints where the moles are",
    mole([
      PLACING,
      'while (game.molesLeft < 10) { int r = random.nextInt(10), c = random.nextInt(10); if (game.place(r, c)) System.out.println("at " + r + ", " + c); }',
    ]),
    {
      undecided: "main-hides",
      says: ["coordinates of every mole"],
    },
  );
  grades(
    "but for review if it asks for the grid's size",
    mole(["(50, 10)", "(50, new Scanner(System.in).nextInt())"]),
    {
      undecided: `main-setup ${AFTER_SETUP}`,
      says: ["could not be played"],
    },
  );
});

describeWithJdk("a faulty mole class fails one check", () => {
  grades(
    "misnamed members",
    mole(
      ["molesLeft", "moles"],
      ["attemptsLeft", "tries"],
      ["moleGrid", "board"],
      ["printGridToUser", "printGridtoUser"],
      ["private int score", "int gridDimension; int score"],
    ),
    {
      failed: "members",
      says: [
        "Declare molesLeft, attemptsLeft, moleGrid, printGridToUser",
        "expected: int molesLeft",
        "actual: named moles named tries named board",
      ],
    },
  );
  grades("a misnamed class", mole(["WhackAMole", "WhacAMole"]), {
    failed: "members",
    says: ["named WhacAMole"],
  });
  grades("no score", mole(["private int score;", ""], ["score++;", ""], ["game.score", '""']), {
    failed: "members",
    says: ["no score"],
  });
  grades(
    "no score, beside helpers of its type",
    mole(
      ["private int score;", "int rows, cols, size, x, y;"],
      ["score++;", ""],
      ["game.score", '""'],
    ),
    { failed: "members", says: ["no score"] },
  );
  grades(
    "no printGrid",
    mole([/public void printGrid\(\) \{[^}]*\}/g, ""], ["game.printGrid()", "game.print(true)"]),
    { failed: "members", skipped: "print-grid", says: ["until mole/members passes"] },
  );
  grades("size 10 in the constructor", mole(["[gridDimension][gridDimension]", "[10][10]"]), {
    failed: "constructor",
    says: ["expected: 5 rows of 5 actual: 10 rows of 10"],
  });
  grades("50 attempts in the constructor", mole(["= numAttempts", "= 50"]), {
    failed: "constructor",
    says: ["expected: attemptsLeft is 17 actual: attemptsLeft is 50"],
  });
  grades("a constructor that crashes", mole([FILL, "row[-1] = '*';"]), {
    failed: "constructor main-setup",
    skipped: `place whack print-grid print-user ${AFTER_SETUP}`,
    notes: 1,
    says: ["until mole/constructor passes"],
  });
  grades("size 10 in place", mole(["!isOnGrid(x, y) ||", "x > 9 || y > 9 ||"]), {
    failed: "place",
    says: ["place(12, 12)"],
  });
  grades("place on a mole returns true", mole(["return false;", "return true;"]), {
    failed: "place",
    says: ["expected: returns false actual: returns true"],
  });
  grades(
    "place returns nothing",
    mole(["boolean place", "void place"], [/return (false|true);/g, "return;"]),
    { failed: "place", says: ["actual: returns nothing"] },
  );
  grades(
    "place does not count",
    mole(
      ["molesLeft++;", ""],
      [
        PLACING,
        "while (game.molesLeft < 10) if (game.place(random.nextInt(10), random.nextInt(10))) game.molesLeft++;",
      ],
    ),
    {
      failed: "place",
      says: ["expected: molesLeft is 1 actual: molesLeft is 0"],
    },
  );
  grades("a hit does not score", mole(["score++;", ""]), {
    failed: "whack",
    says: ["expected: score is 1 actual: score is 0"],
  });
  grades("a hit leaves no W", mole(["= 'W'", "= '*'"]), {
    failed: "whack",
    says: ["mark the cell W"],
  });
  grades("a W can be hit again", mole(["moleGrid[x][y] == 'M'", "moleGrid[x][y] != '*'"]), {
    failed: "whack",
    says: ["On a miss"],
  });
  grades("a hit is not counted down", mole(["molesLeft--;", ""]), {
    failed: "whack",
    skipped: "main-win",
  });
  grades("a hit is free", mole(["score++;", "score++; attemptsLeft++;"]), {
    failed: "whack",
  });
  grades("printGrid hides the moles", mole(["print(true)", "print(false)"]), {
    failed: "print-grid",
    says: ["Print every cell"],
  });
  grades(
    "printGrid never ends",
    mole(["print(true);", "while (moleGrid.length == 5) {} print(true);"]),
    { failed: "print-grid", says: ["still running"] },
  );
  grades("the player's grid shows the moles", mole(["print(false)", "print(true)"]), {
    failed: "print-user",
    skipped: "main-hides",
    says: ["* everywhere else"],
  });
  grades(
    "the player's grid erases the moles",
    mole([
      "print(false);",
      "for (char[] r : moleGrid) for (int i = 0; i < r.length; i++) if (r[i] == 'M') r[i] = '*'; print(false);",
    ]),
    {
      failed: "print-user",
      skipped: `main-setup ${AFTER_SETUP}`,
      says: ["Printing must not change"],
    },
  );
  grades(
    "a grid filled with dots, which both prints show",
    mole([FILL, "Arrays.fill(row, '.');"], ["!= '*'", "!= '.'"]),
    {
      failed: "constructor print-grid print-user",
      notes: 1,
      says: ["expected: '*' actual: '.'"],
    },
  );
  grades(
    "an empty class",
    { "WhackAMole.java": "class WhackAMole {}" },
    { failed: "members", skipped: `${METHODS} main-setup ${AFTER_SETUP}` },
  );
  grades(
    "other homework",
    { "Hello.java": "class Hello {}" },
    { failed: "compiles", skipped: `members ${METHODS} main-setup ${AFTER_SETUP}` },
  );
});

describeWithJdk("a faulty main fails one check", () => {
  grades(
    "a collision leaves fewer moles",
    mole(["while (game.molesLeft < 10)", "for (int i = 0; i < 10; i++)"]),
    { failed: "main-setup", says: [/expected: 10 moles actual: \d moles/] },
  );
  grades("fixed moles", mole([PLACING, "for (int i = 0; i < 10; i++) game.place(i, i);"]), {
    failed: "main-setup",
    says: ["same places in every game"],
  });
  grades("a grid of 12", mole(["(50, 10)", "(50, 12)"]), {
    failed: "main-setup",
    says: ["actual: 12 rows of 12"],
  });
  grades("a crash at the start", mole(["Random random = new Random()", "Random random = null"]), {
    failed: "main-setup",
    skipped: AFTER_SETUP,
    says: ["NullPointerException"],
  });
  grades("no main", mole(["void main", "void play"]), {
    failed: "main-setup",
    skipped: AFTER_SETUP,
    says: ["no main method"],
  });
  grades(
    "a main that makes no game",
    mole(["WhackAMole game =", 'System.out.println("TODO"); if (true) return; WhackAMole game =']),
    { failed: "main-setup", skipped: AFTER_SETUP, says: ["actual: TODO"] },
  );
  grades("a main that does not compile", splitOffMain([WHACK, "game.wack(x, y);"]), {
    failed: "compiles",
    skipped: `main-setup ${AFTER_SETUP}`,
  });
  grades("a main that never asks for a move", mole([LOOP, "while (args == null)"]), {
    failed: "main-give-up main-win main-attempts",
    skipped: "main-hides",
    says: ["it ended after 0 moves"],
  });
  grades("no word of the attempts", mole(["You have 50 attempts to", "Try to"]), {
    failed: "main-announces",
    says: ["actual: Try to whack"],
  });
  grades("the moles shown at the start", mole([LOOP, `game.printGrid(); ${LOOP}`]), {
    failed: "main-hides",
    says: ["input: (nothing typed)"],
  });
  grades(
    "the moles shown after a hit",
    mole([WHACK, `${WHACK} if (game.score == 2) game.printGrid();`]),
    { failed: "main-hides" },
  );
  grades("giving up shows no grid", mole(["game.printGrid();", ""]), {
    failed: "main-give-up",
    says: ["show the whole grid", "input: -1 ⏎ -1"],
  });
  grades(
    "giving up shows the player's grid",
    mole(["game.printGrid();", "game.printGridToUser();"]),
    { failed: "main-give-up" },
  );
  grades("giving up does not end", mole(["        return;", "continue;"]), {
    failed: "main-give-up",
    says: ["asks for another move"],
  });
  grades(
    "giving up crashes",
    mole(["game.printGrid();", "game.printGrid(); game.moleGrid[x][y] = 'W';"]),
    { failed: "main-give-up", says: ["ArrayIndexOutOfBounds"] },
  );
  grades(
    "no end on a win, though it would crash at the end of input",
    mole(["game.molesLeft > 0 && ", ""]),
    { failed: "main-win", says: ["molesLeft is 0"] },
  );
  grades("an end one mole early", mole(["game.molesLeft > 0", "game.molesLeft > 1"]), {
    failed: "main-win",
    says: ["it ended after 11 moves"],
  });
  grades("row 0 refused", mole([WHACK, `if (x > 0) ${WHACK}`]), {
    failed: "main-win",
    says: ["a hit on moleGrid[0]["],
  });
  grades("no end after 50 attempts", mole([" && game.attemptsLeft > 0", ""]), {
    failed: "main-attempts",
    says: ["attemptsLeft is 0"],
  });
  grades(
    "no end on a win, beside a wrong score",
    mole(["game.molesLeft > 0 && ", ""], ["score++;", ""]),
    { failed: "whack main-win" },
  );
  grades(
    "no end after 50 attempts, beside a wrong score",
    mole([" && game.attemptsLeft > 0", ""], ["score++;", ""]),
    { failed: "whack main-attempts" },
  );
  grades(
    "no end after the last attempt, though the moles are then shown",
    mole(
      [LOOP, "while (game.molesLeft > 0)"],
      [WHACK, `${WHACK} if (game.attemptsLeft == 0) game.printGrid();`],
    ),
    { failed: "main-attempts" },
  );
  grades("51 attempts", mole(["attemptsLeft > 0", "attemptsLeft >= 0"]), {
    failed: "main-attempts",
  });
  grades("49 attempts", mole(["(50, 10)", "(49, 10)"]), {
    failed: "main-attempts",
    says: ["it ended after 49 moves"],
  });
});
