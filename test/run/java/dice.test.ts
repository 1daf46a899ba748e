import { allAfter } from "../../support/checks";
import { brokenDice, unbuiltDice } from "../../support/scripts";
import { edited, gradingOf, model } from "../../support/submissions";
import { describeWithJdk, jdk } from "../../support/tools";
import { zip } from "../../support/zips";

const grades = gradingOf("dice");
const dice = (...edits) => edited("dice", ...edits);
const source = model("dice")["DiceGame.java"];
const lineOf = (text) => source.split(text)[0].split("\n").length;
const program = (body) => ({
  "DiceGame.java": `class DiceGame { public static void main(String[] a) { ${body} } }`,
});

const ROLL = "random.nextInt(6) + 1";
const SECOND = `second = ${ROLL}`;
const WON = 'System.out.println("You won $" + wager * multiplier);';
const ROLLING = 'System.out.println("Rolling the dice!");';
const CLOCK = ["new Random()", "new Random(System.currentTimeMillis())"];
const THROWS = ["String[] args)", "String[] args) throws Exception"];

const broken = (text, review = false) => brokenDice(text, { review });

describeWithJdk("a correct dice game passes", () => {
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
  grades(
    "keeping static state, closing its streams and calling System.exit",
    dice(
      ["public static void main", "static int runs; public static void main"],
      [
        WON,
        `if (++runs == 1) ${WON} input.close(); System.out.close(); try { System.exit(0); } finally { System.err.println("Draw."); }`,
      ],
    ),
    { fullSample: true },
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
  for (const folder of ["Lab3", "Dice"]) {
    grades(`beside another lab's Random, in ${folder}`, {
      "Dice/DiceGame.java": source.replace("java.util.Random", "java.util.*"),
      [`${folder}/Random.java`]: "public class Random { int seed; }",
    });
  }
  grades(
    "seeing none of the grader's environment",
    dice([WON, `if (System.getenv("HOME") == null) ${WON}`]),
  );

  grades(
    "through streams of its own, with Unicode escapes, exiting through a variable",
    dice(
      THROWS,
      ["class DiceGame", "cl\\u0061ss DiceGame"],
      [
        "Scanner input = new Scanner(System.in);",
        `System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true, "UTF-8"));
      Scanner input = new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in)).useDelimiter(System.lineSeparator());`,
      ],
      [
        WON,
        `try (var out = new java.io.FileWriter(java.io.FileDescriptor.out)) { out.write("You won $" + wager * multiplier); }
      Runtime jvm = Runtime.getRuntime(); java.util.function.IntConsumer quit = jvm::exit; if (sum > 7) quit.accept(0); jvm.halt(0);`,
      ],
    ),
  );
  grades("with data files, wherever it looks for them", {
    "game/data/best.txt": "7",
    "more.zip": zip({ "../escape.txt": "", "Lab 3 /notes.txt": "", "aux.txt": "" }),
    ...dice(THROWS, [
      ROLLING,
      `new java.io.FileReader("notes.txt").close(); new java.io.FileReader("best.txt").close(); new java.io.FileReader("data/best.txt").close(); DiceGame.class.getResourceAsStream("best.txt").close();
      if (new java.io.File("../escape.txt").exists() || java.util.List.of(new java.io.File(".").list()).contains("Lab 3 ")) return;`,
    ]),
  });
});

describeWithJdk("pauses are free", () => {
  grades(
    "even a suspension of the whole JVM, for longer than any limit",
    dice(THROWS, [
      ROLLING,
      `if (wager == 60 && new java.io.File("once").createNewFile()) new ProcessBuilder("/bin/sh", "-c", "kill -STOP $PPID; /bin/sleep 2; kill -CONT $PPID").start().waitFor();`,
    ]),
    { hangs: true },
  );
  grades(
    "of any kind and length",
    dice(THROWS, [
      ROLLING,
      `${ROLLING} Thread.sleep(3_600_000); java.util.concurrent.TimeUnit.MINUTES.sleep(5);
    synchronized (input) { input.wait(60_000); } java.util.concurrent.locks.LockSupport.parkNanos(9_000_000_000L);
    for (long end = System.currentTimeMillis() + 3000; System.currentTimeMillis() < end; ) {}`,
    ]),
  );
  grades(
    "beside a thread that draws dots until it is stopped",
    dice(THROWS, [
      ROLLING,
      `if (wager == 60) {
    Thread dots = new Thread(() -> { try { while (true) { System.out.print("."); Thread.sleep(100); } } catch (InterruptedException done) {} });
    dots.start(); Thread.sleep(2000); dots.interrupt(); dots.join(); System.out.println(); }`,
    ]),
  );
  grades(
    "with a seed from the clock after a pause",
    dice(THROWS, CLOCK, [
      SECOND,
      "second = 0; Thread.sleep(10); second = new Random(new java.util.Date().getTime()).nextInt(6) + 1",
    ]),
    { fullSample: true },
  );
  grades(
    "with a seed in whole seconds",
    dice(
      ["new Random()", "new Random(java.time.Instant.now().getEpochSecond())"],
      [ROLL, "(int) (random.nextDouble() * 6) + 1"],
    ),
    { fullSample: true },
  );
  grades(
    "and hide no fault",
    dice(THROWS, [ROLLING, "Thread.sleep(1000);"], ["multiplier = 15", "multiplier = 12"]),
    { failed: "payout" },
  );
  grades(
    "but two seeds with no pause between them are one",
    dice([ROLL, "new Random(System.currentTimeMillis()).nextInt(6) + 1"]),
    {
      failed: "fair",
      skipped: "outcome payout",
      says: ["always show the same face"],
    },
  );
  grades(
    "but an endless sleeping loop fails",
    program("while (true) try { Thread.sleep(500); } catch (Exception e) {}"),
    broken("never ends"),
  );
});

describeWithJdk("a faulty dice game fails one check", () => {
  grades("a crash on cents", dice(["nextDouble", "nextInt"]), {
    failed: "runs",
    says: [
      "input: 3.5",
      "InputMismatchException",
      `stopped at DiceGame.java:${lineOf("nextDouble")} `,
    ],
  });
  grades(
    "an endless loop on an invalid wager",
    dice(["wager = 0;", "while (wager < 0) {} wager = 0;"]),
    {
      failed: "runs",
      hangs: true,
      says: ["still running", "input: -0.01", `stopped at DiceGame.java:${lineOf("wager = 0;")} `],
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
      hangs: true,
      says: ["thread that the program started"],
    },
  );

  grades("a fixed seed", dice(["new Random()", "new Random(42)"]), {
    failed: "fair",
    skipped: "outcome payout",
    says: ["fixed seed"],
  });
});

describeWithJdk("a dice game that does not play earns nothing beyond compiling", () => {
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
    broken(/stopped at DiceGame.java:1 .*StackOverflowError/),
  );
  grades(
    "System.exit before the round",
    program("System.exit(3);"),
    broken("actual: System.exit(3)"),
  );
  grades(
    "a compiler error",
    { "hw/My Dice.java": source.replace("int multiplier;", "int multiplier") },
    unbuiltDice(false, `hw/My Dice.java:${lineOf("int multiplier")}: ';' expected int multiplier`),
  );
  grades("a timer that is never cancelled", dice([ROLLING, `new java.util.Timer(); ${ROLLING}`]), {
    failed: "runs",
    says: ["timer.cancel()", "it does not end"],
    hangs: true,
  });
  grades(
    "no main",
    dice(["void main", "void play"]),
    unbuiltDice(true, "did not find a main method in: DiceGame.java"),
  );

  grades(
    "a brace that hides main",
    { "DiceGame.java": "class DiceGame { } } public static void main(String[] a) {} }" },
    unbuiltDice(false, "Fix the compiler error in DiceGame.java, line 1"),
  );
  grades(
    "a dialog",
    program('javax.swing.JOptionPane.showInputDialog("Wager?");'),
    broken("dialogs", true),
  );
  grades(
    "System.console()",
    program("System.console().readLine();"),
    broken("System.console()", true),
  );
  grades(
    "halting the JVM by reflection",
    program(
      'try { Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0); } catch (Exception e) {}',
    ),
    broken("process stopped", true),
  );
});

describeWithJdk("on JDK 25", () => {
  const compact = source
    .replace("public class DiceGame {", "")
    .replace("public static void main(String[] args)", "void main()")
    .replace("input.nextDouble()", "Double.parseDouble(IO.readln())")
    .replaceAll("System.out", "IO")
    .replace(/\}\s*$/, "");
  const tooOld = unbuiltDice(true, "newer JDK");
  grades(
    "a compact source file passes; before, it asks for a newer JDK",
    { "Dice.java": compact },
    Number.parseInt(jdk?.version, 10) >= 25 ? {} : tooOld,
  );
});

describeWithJdk("what may be the grader's machine is named, with a review", () => {
  const unbuilt = (cause) => unbuiltDice(true, cause);
  const before = (code) => edited("dice", ["Random random =", `${code} Random random =`]);
  const needing = (release, name, files) =>
    grades(
      name,
      files,
      Number.parseInt(jdk?.version, 10) >= release ? {} : unbuilt(`Java ${release} or later`),
    );

  needing(
    21,
    "a pattern in a switch",
    before('switch ((Object) "") { case String text -> {} default -> {} }'),
  );
  needing(22, "an unnamed variable", before("try { } catch (RuntimeException _) { }"));
  needing(
    25,
    "a module import",
    edited("dice", ["import java.util.Random;", "import module java.base;"]),
  );
  grades(
    "a class that was not handed in",
    before("StdOut.println();"),
    unbuilt("the class StdOut"),
  );
  for (const slip of ["Sytem.gc();", "Scaner other;", "ArrayList<String> list;", "Total = 0;"]) {
    grades(`but not ${slip}`, before(slip), { ...unbuilt("Fix the compiler"), review: false });
  }
  grades(
    "a library that is not here",
    edited("dice", [
      "import java.util.Random;",
      "import java.util.Random; import org.example.Paint;",
    ]),
    unbuilt("a library that the grader lacks"),
  );
  grades(
    "a package that Java 8 let programs see",
    edited("dice", [
      "import java.util.Random;",
      "import java.util.Random; import com.sun.org.apache.xpath.internal.operations.Bool;",
    ]),
    unbuilt("If it is not used, remove the import"),
  );
  grades(
    "a program that is not here",
    edited("dice", [
      "args) {",
      'args) throws Exception { new ProcessBuilder("no-such-program").start();',
    ]),
    {
      failed: "runs",
      skipped: allAfter("dice/runs"),
      review: true,
      says: ["starts another program"],
    },
  );
  grades(
    "a decimal comma costs nothing",
    edited("dice", ["(System.in)", "(System.in).useLocale(java.util.Locale.GERMANY)"]),
    { notes: 1, says: ["reads 3,5"] },
  );
});

describeWithJdk("a string template, which was only ever a preview,", () => {
  grades(
    "asks for review",
    dice([WON, 'System.out.println(STR."You won \\{wager}");']),
    unbuiltDice(true, "string template"),
  );
});
