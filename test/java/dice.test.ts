import { edited, gradingOf, model } from "../support/submissions";
import { describeWithJdk, jdk } from "../support/tools";

const grades = gradingOf("dice");
const dice = (...edits) => edited("dice", ...edits);
const source = model("dice")["DiceGame.java"];
const program = (body) => ({
  "DiceGame.java": `class DiceGame { public static void main(String[] a) { ${body} } }`,
});

const ROLL = "random.nextInt(6) + 1";
const SECOND = `second = ${ROLL}`;
const WON = 'System.out.println("You won $" + wager * multiplier);';
const ROLLING = 'System.out.println("Rolling the dice!");';
const CLOCK = ["new Random()", "new Random(System.currentTimeMillis())"];
const THROWS = ["String[] args)", "String[] args) throws Exception"];
const ALL_BUT_RUNS = "wording tier roll outcome payout fair";

describeWithJdk("a correct dice game passes", () => {
  grades("the model solution", dice());
  grades(
    "in the wording of the rules",
    dice([ROLLING, ""], ["Winner", "winner"], ["amount: ", "amount:"]),
  );
  grades(
    "with a prompt that has no newline, a banner and extra lines",
    dice(
      [
        'System.out.println("Enter',
        'System.out.println("Roll 2 or 12: Big winner!\\nPlace a small bet!"); System.out.print("Enter',
      ],
      [
        WON,
        `System.out.println("Your wager was " + wager); ${WON} System.out.println("Thanks for playing!");`,
      ],
    ),
  );
  grades(
    "with a float wager and a formatted amount",
    dice(
      ["double wager = input.nextDouble()", "float wager = input.nextFloat()"],
      [WON, 'System.out.printf("You won $%,.2f%n", wager * multiplier);'],
    ),
  );
  grades(
    "with Math.random and a BufferedReader",
    dice(
      THROWS,
      [ROLL, "(int) (Math.random() * 6) + 1"],
      [
        "input.nextDouble()",
        "Double.parseDouble(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine())",
      ],
    ),
  );
  grades("seeded from the clock", dice(CLOCK));
  grades(
    "keeping static state, closing its streams and calling System.exit",
    dice(
      ["public static void main", "static int runs; public static void main"],
      [
        WON,
        `if (++runs == 1) ${WON} input.close(); System.out.close(); try { System.exit(0); } finally { System.err.println("Draw."); }`,
      ],
    ),
  );
  grades(
    "exiting through a static import",
    dice(
      ["import java.util.Random;", "import java.util.Random; import static java.lang.System.*;"],
      [WON, `${WON} exit(0);`],
    ),
  );
  grades("in a package, under another file name, beside tests and broken homework", {
    "src/main/java/edu/dice/DiceGame-1.java": `package edu.dice;\n${source}`,
    "src/main/java/edu/dice/Random.java": "package edu.dice; public class Random { not Java }",
    "src/test/DiceGameTest.java":
      "import org.junit.Test; class DiceGameTest { @Test void wager() {} }",
    "Hello.java": "class Hello { public static void main(String[] a) { oops } }",
  });
  grades("with main in another class, and a helper in a third file", {
    "Main.java": "public class Main { public static void main(String[] a) { DiceGame.go(a); } }",
    "DiceGame.java": source.replace("void main", "void go").replaceAll(ROLL, "Die.roll()"),
    "Helpers.java":
      "class Die { static int roll() { return new java.util.Random().nextInt(6) + 1; } }",
  });
  grades(
    "with a deeper, faulty copy",
    { "old/DiceGame.java": source.replace("< 15", "< 10"), ...dice() },
    {
      notes: 1,
      says: ["DiceGame.java was graded, not old/DiceGame.java"],
    },
  );
  grades(
    "asking whether to play again",
    dice([WON, `${WON} System.out.println("Again?"); input.next();`]),
    {
      notes: 1,
      says: ["waits for more input"],
    },
  );
  grades(
    "writing to the real stdout, which is not the record",
    dice(THROWS, [
      WON,
      `${WON} new java.io.FileOutputStream(java.io.FileDescriptor.out).write("{}\\n".getBytes());`,
    ]),
  );
  grades(
    "seeing none of the grader's environment",
    dice([WON, `if (System.getenv("HOME") == null) ${WON}`]),
  );
  grades(
    "but for review if it pauses too long to be sampled",
    dice(THROWS, [ROLLING, `${ROLLING} Thread.sleep(300);`]),
    {
      undecided: "fair",
      says: ["too few to judge"],
    },
  );
  grades(
    "but for review if a coarse clock hides its chance",
    dice(["new Random()", "new Random(System.currentTimeMillis() / 1000)"]),
    {
      undecided: "fair",
      says: ["seed from the clock"],
    },
  );
});

describeWithJdk("on JDK 25", () => {
  const compact = source
    .replace("public class DiceGame {", "")
    .replace("public static void main(String[] args)", "void main()")
    .replace("input.nextDouble()", "Double.parseDouble(IO.readln())")
    .replaceAll("System.out", "IO")
    .replace(/\}\s*$/, "");
  const tooOld = { failed: "compiles", skipped: `runs ${ALL_BUT_RUNS}` };
  grades(
    "a compact source file passes; before, it does not compile",
    { "Dice.java": compact },
    Number.parseInt(jdk?.version, 10) >= 25 ? {} : tooOld,
  );
});

describeWithJdk("a faulty dice game fails one check", () => {
  grades("a misspelt sentence", dice(["You lose.", "You loose."]), {
    failed: "wording",
    says: ["expected: You lose. actual: You loose."],
  });
  grades("an unknown word for an outcome", dice(['"Draw."', '"Tie."']), {
    failed: "wording",
    says: ["Print the outcome"],
  });
  grades("no winnings on a loss", dice([WON, `if (multiplier > 0) ${WON}`]), {
    failed: "wording",
    says: ["Print the winnings", "expected: You won $0.0"],
  });
  grades("no comment at all", dice([/System.out.println\("\w+ (bet|roller)\."\);/g, ""]), {
    failed: "wording",
    skipped: "tier",
  });
  grades("no line with the dice", dice([/System.out.println\("You rolled.*/g, ""]), {
    failed: "wording",
    skipped: "roll outcome fair",
  });
  grades("15 counted as small", dice(["< 15", "<= 15"]), {
    failed: "tier",
    says: ["input: 15 expected: Medium bet. actual: Small bet."],
  });
  grades("0 counted as valid", dice(["<= 0", "< 0"]), { failed: "tier", says: ["input: 0 "] });
  grades(
    "a hole at 60",
    dice([
      'else {\n      System.out.println("High',
      'else if (wager > 60) { System.out.println("High',
    ]),
    {
      failed: "tier",
      says: ["Print the comment on the wager", "input: 60 expected: High roller."],
    },
  );
  grades(
    "two comments on an invalid wager",
    dice(["} else if (wager < 15)", "} if (wager < 15)"]),
    { failed: "tier", says: ["exactly one comment"] },
  );
  grades("dice from 0 to 5", dice([ROLL, "random.nextInt(6)"]), {
    failed: "roll",
    skipped: "fair",
  });
  grades("9 counted as a loss", dice([" || sum == 9", ""]), {
    failed: "outcome",
    says: ["make 9"],
  });
  grades(
    "no outcome for a sum of 7",
    dice(['System.out.println("You lose', 'if (sum != 7) System.out.println("You lose']),
    { failed: "outcome" },
  );
  grades("a wrong multiplier", dice(["multiplier = 10", "multiplier = 12"]), {
    failed: "payout",
    says: ["pays 10 × the wager"],
  });
  grades("lost cents", dice(["wager * multiplier", "(int) (wager * multiplier)"]), {
    failed: "payout",
  });
  grades("a negative wager that is kept", dice(["wager = 0;", ""]), {
    failed: "payout",
    says: ["becomes 0"],
  });
  grades("a five-sided die", dice([SECOND, "second = random.nextInt(5) + 1"]), {
    failed: "fair",
    says: [
      "input: 3600 runs expected: the second die shows 6 about 600 times actual: the second die shows 6 0 times",
    ],
  });
  grades("five-sided dice seeded from the clock", dice(CLOCK, ["nextInt(6)", "nextInt(5)"]), {
    failed: "fair",
  });
  grades("rounded dice", dice([ROLL, "(int) Math.round(Math.random() * 5 + 1)"]), {
    failed: "fair",
    says: ["same chance"],
  });
  grades("one value used twice", dice([SECOND, "second = first"]), {
    failed: "fair",
    says: ["always show the same face"],
  });
  grades("a fixed seed", dice(["new Random()", "new Random(42)"]), {
    failed: "fair",
    says: ["fixed seed"],
  });
  grades("a crash on cents", dice(["nextDouble", "nextInt"]), {
    failed: "runs",
    says: ["input: 3.5", "java.util.InputMismatchException (at DiceGame.java:11)"],
  });
  grades(
    "an endless loop on an invalid wager",
    dice(["wager = 0;", "while (wager < 0) {} wager = 0;"]),
    {
      failed: "runs",
      says: ["still running after 2 s", "input: -0.01", "(at DiceGame.java:15)"],
    },
  );
  grades(
    "a thread that never ends",
    dice([
      WON,
      `${WON} if (wager == 60) new java.util.Timer().schedule(new java.util.TimerTask() { public void run() {} }, 1, 10);`,
    ]),
    {
      failed: "runs",
      says: ["thread that the program started"],
    },
  );
});

describeWithJdk("a dice game that does not play earns nothing beyond compiling", () => {
  const broken = (text) => ({ failed: "runs", skipped: ALL_BUT_RUNS, says: [text] });
  grades(
    "one constant println",
    program(
      'System.out.println("Enter your wager amount:\\nMedium bet.\\nYou rolled 3 and 4.\\nYou lose.\\nYou won $0.0");',
    ),
    {
      failed: "runs tier fair",
      skipped: "wording roll outcome payout",
      says: ["same for every wager"],
    },
  );
  grades("an empty main", program(""), {
    failed: "runs wording",
    skipped: "tier roll outcome payout fair",
  });
  grades(
    "endless output",
    program('while (true) try { System.out.println("Draw."); } catch (Throwable t) {}'),
    broken("more than 1 MB"),
  );
  grades(
    "a filled heap",
    program(
      "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 20]);",
    ),
    broken("filled 256 MB"),
  );
  grades(
    "endless recursion",
    program("main(a);"),
    broken("StackOverflowError (at DiceGame.java:1)"),
  );
  grades(
    "System.exit before the round",
    program("System.exit(3);"),
    broken("actual: System.exit(3)"),
  );
  grades(
    "halting the JVM",
    program("Runtime jvm = Runtime.getRuntime(); jvm.halt(0);"),
    broken("stopped the Java machine"),
  );
  grades(
    "a crash in the middle of every round",
    dice([ROLLING, "random.nextInt(0);"]),
    broken("IllegalArgumentException"),
  );
  grades(
    "a second wager",
    dice(["input.nextDouble()", "input.nextDouble() + input.nextDouble()"]),
    broken("waited for input"),
  );
  grades(
    "a compiler error",
    { "hw/My Dice.java": source.replace("int multiplier;", "int multiplier") },
    {
      failed: "compiles",
      skipped: `runs ${ALL_BUT_RUNS}`,
      says: ["in hw/My Dice.java, line 30", "hw/My Dice.java:30: ';' expected int multiplier"],
    },
  );
  grades("no main", dice(["void main", "void play"]), {
    failed: "compiles",
    skipped: `runs ${ALL_BUT_RUNS}`,
    says: ["with a main method"],
  });
});
