import { expect, it } from "vitest";
import { allAfter } from "../../support/checks";
import { edited, gradeFiles, gradingOf } from "../../support/submissions";
import { describeWithJdk } from "../../support/tools";

const grades = gradingOf("mole");
const mole = (...edits) => edited("mole", ...edits);

const READ = /int x = input.nextInt\(\);\s+int y = input.nextInt\(\);/g;
const readLine = (separator) => [
  READ,
  `String[] xy = input.nextLine().split("${separator}"); int x = Integer.parseInt(xy[0]), y = Integer.parseInt(xy[1]);`,
];
const LOOP = "while (game.molesLeft > 0 && game.attemptsLeft > 0)";
const WHACK = "game.whack(x, y);";
const ROW = "System.out.println(line.trim());";
const FILL = "Arrays.fill(row, '*');";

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
  grades(
    "with main in another class, and a non-public constructor",
    splitOffMain(["public WhackAMole", "WhackAMole"]),
  );
  grades("as a nested class in a package", {
    "src/hw/Main.java": `package hw; ${mole(["public class", "public class Main { static class"], ["public static void main", "} public static void main"])["WhackAMole.java"]}`,
  });
  grades(
    "with static fields",
    mole(["private int", "static int"], ["private final char", "static char"]),
    { notes: 1, says: ['Remove "static" from score'] },
  );
  grades(
    "dumping the array on one line",
    mole(["print(true)", "System.out.println(Arrays.deepToString(moleGrid))"]),
  );
  grades(
    "with print methods that return their text",
    mole(
      [/void (?=print(Grid(ToUser)?)?\()/g, "String "],
      [/ (?=print\((true|false)\);)/g, "return "],
      ["boolean showMoles) {", 'boolean showMoles) { String text = "";'],
      [`${ROW} }`, 'text += line + "\\n"; } return text;'],
      ["game.printGrid()", "System.out.print(game.printGrid())"],
      ["game.printGridToUser()", "System.out.print(game.printGridToUser())"],
    ),
  );
  grades(
    "with a time limit of five minutes on the player",
    mole(
      [LOOP, `long end = System.currentTimeMillis() + 300_000; ${LOOP}`],
      [WHACK, `if (System.currentTimeMillis() > end) return; ${WHACK}`],
    ),
  );
  grades(
    "with a printGrid that returns a StringBuilder",
    mole(
      ["void printGrid()", "StringBuilder printGrid()"],
      ["print(true);", "return new StringBuilder(Arrays.deepToString(moleGrid));"],
      ["game.printGrid()", "System.out.println(game.printGrid())"],
    ),
  );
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
      ["game.printGrid(); return;", "game.printGrid(); System.exit(1);"],
      ["molesLeft--;", "if (--molesLeft == 0) { printGrid(); System.exit(0); }"],
    ),
  );
  grades(
    "closing its Scanner and printing in a finally block, whenever a run is stopped",
    mole(
      [
        "Scanner input = new Scanner(System.in);",
        "try (Scanner input = new Scanner(System.in)) { try {",
      ],
      [
        '"Game over.");',
        '"Game over."); } finally { for (int n = 0; n < 1e6; n++) random.nextInt(); System.out.close(); } }',
      ],
    ),
  );
  grades(
    "with a stopwatch that its constructor starts",
    mole(
      ["private int score;", "private int score; java.util.Timer watch = new java.util.Timer();"],
      ["game.printGrid(); return;", "game.printGrid(); break;"],
      ['"Game over.");', '"Game over."); game.watch.cancel();'],
    ),
  );
  grades("seeded from the clock", mole(["new Random()", "new Random(System.currentTimeMillis())"]));

  grades(
    "with a countdown, a pause a move, and a scratch game to print",
    mole(
      ["String[] args)", "String[] args) throws Exception"],
      [WHACK, `${WHACK} Thread.sleep(1000);`],
      [LOOP, `Thread.sleep(3000); ${LOOP}`],
      [
        "print(false);",
        "WhackAMole masked = new WhackAMole(1, moleGrid.length); for (int r = 0; r < moleGrid.length; r++) masked.moleGrid[r] = new String(moleGrid[r]).replace('M', '*').toCharArray(); masked.printGrid();",
      ],
    ),
  );
});

describeWithJdk("a faulty whack-a-mole fails one check", () => {
  for (const [declared, given] of [
    ["int numAttempts, int gridDimension, String name", '50, 10, "Ann"'],
    ["int moles, int numAttempts, int gridDimension", "10, 50, 10"],
  ]) {
    grades(
      `a constructor that takes ${declared}`,
      mole(["int numAttempts, int gridDimension", declared], ["(50, 10)", `(${given})`]),
      { failed: "members", skipped: "constructor" },
    );
  }
  grades("a misnamed class", mole(["WhackAMole", "WhacAMole"]), {
    failed: "members",
    says: ["actual: WhacAMole(int, int)"],
  });
  grades(
    "a grid of Strings",
    mole([/\bchar\b/g, "String"], ["'*'", '"*"'], ["'M'", '"M"'], ["'W'", '"W"']),
    { failed: "members", says: ["actual: String[][] moleGrid"] },
  );
  grades(
    "a grid of ints, and a misspelled printGrid",
    mole(
      [/\bchar(?=\[| cell)/g, "int"],
      ["'*' : cell", "'*' : (char) cell"],
      [/printGrid\(/g, "prinGrid("],
    ),
    { failed: "members" },
  );
  grades(
    "printGrid never ends",
    mole(["print(true);", "while (moleGrid.length == 5) {} print(true);"]),
    {
      failed: "print-grid",
      hangs: true,
      says: ["still running", "new WhackAMole(17, 5)"],
    },
  );
  grades(
    "an empty class",
    { "WhackAMole.java": "class WhackAMole {}" },
    { failed: "members", skipped: allAfter("mole/members") },
  );
  grades(
    "other homework",
    { "Hello.java": "class Hello {}" },
    { failed: "compiles", skipped: allAfter("mole/compiles"), review: true },
  );
  grades("no main", mole(["void main", "void play"]), {
    failed: "main-setup",
    skipped: allAfter("mole/main-setup"),
    says: ["no main method"],
  });
  grades("a main that does not compile", splitOffMain([WHACK, "game.wack(x, y);"]), {
    failed: "compiles",
    skipped: allAfter("mole/print-user"),
  });

  grades(
    "a grid of ints, a constructor with one argument, and a printGrid with one",
    mole(
      [/\bchar(?=\[| cell)/g, "int"],
      ["'*' : cell", "'*' : (char) cell"],
      ["int numAttempts, ", ""],
      ["= numAttempts", "= 50"],
      ["(50, 10)", "(10)"],
      ["void printGrid()", "void printGrid(int side)"],
      ["game.printGrid()", "game.printGrid(10)"],
    ),
    {
      failed: "members",
      skipped: "constructor print-grid",
      says: ["actual: int[][] moleGrid WhackAMole(int) void printGrid(int)"],
    },
  );
  grades(
    "a grid that is filled only at size 10",
    mole([FILL, "Arrays.fill(row, 0, 10, '*');"], ["!= '*'", "== 'M'"]),
    {
      failed: "constructor",
      says: ["39 of 169 cells are not '*'", "new WhackAMole(23, 13)"],
    },
  );
  grades(
    "a print that crashes inside whack",
    mole(
      ["print(false);", "moleGrid[-1] = null;"],
      ["attemptsLeft--;", "printGridToUser(); attemptsLeft--;"],
    ),
    { failed: "print-user" },
  );
  grades(
    "a place that leaves no M, in a game of two attempts",
    mole(["moleGrid[x][y] = 'M';", ""], ["(50, 10)", "(2, 10)"]),
    { failed: "place main-attempts" },
  );
});

describeWithJdk("a main that is not static", () => {
  it("is told to be, where its class cannot be made without arguments", async () => {
    const { checks } = await gradeFiles(
      "mole",
      edited("mole", ["public static void main", "public void main"]),
    );
    expect(checks.find(({ id }) => id === "mole/main-setup").message).toContain("Make it static");
  });
});
