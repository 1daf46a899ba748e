import { describe, expect, it } from "vitest";
import { SubmissionProcess } from "../../src/run/submission-process";
import { prepare } from "../support/submissions";
import { describeWithJdk } from "../support/tools";

/** What a program prints in three runs, as one list of lines a run. */
async function threeRuns(files) {
  const { toolchain, work } = await prepare("dice", files);
  const child = new SubmissionProcess(toolchain.environment, toolchain.runtime);
  try {
    const { build, program } = await toolchain.compile("dice", work, child);
    expect(build.errors).toEqual([]);
    for (const request of program.load) child.prepare(...request);
    const steps = await child.series("mains", 1, 1);
    // A new process must not begin the numbers again.
    await child.stop();
    steps.push(await child.fresh("main"));
    expect(steps.map(({ ending, detail }) => ending + detail)).toEqual(Array(3).fill("returned"));
    return steps.map(({ output }) => output.trimEnd().split("\n"));
  } finally {
    await child.stop();
  }
}

/** Each program prints a line for each source, twice, and last a number from a seed of its own. */
function itRepeats(files, ownNumber) {
  it("gives every usual source fresh numbers, which are the same in each grading", async () => {
    const runs = await threeRuns(files);
    expect(await threeRuns(files)).toEqual(runs);
    expect(runs.map((lines) => lines.pop())).toEqual(Array(3).fill(ownNumber));
    expect(new Set(runs.flat()).size).toBe(runs.flat().length);
  });
}

describeWithJdk("in Java, the grader", () => {
  const SOURCES = [
    "Math.random()",
    "StrictMath.random()",
    "random()",
    "((DoubleSupplier) Math::random).getAsDouble()",
    "new Random().nextLong()",
    "((Supplier<Random>) Random::new).get().nextLong()",
    "new SplittableRandom().nextLong()",
    "ThreadLocalRandom.current().nextLong(5, 1L << 60)",
    "a.nextLong() + b.nextLong() + inferred.nextLong()",
    "new SecureRandom().nextLong()",
    "SecureRandom.getInstanceStrong().nextLong()",
    "java.util.random.RandomGenerator.getDefault().nextLong()",
    "list",
    "new Random(System.nanoTime()).nextLong()",
    "java.time.Instant.now()",
  ];
  const source = `import static java.lang.Math.random;
    import java.security.*; import java.util.*; import java.util.function.*;
    import java.util.concurrent.ThreadLocalRandom;
    class DiceGame { public static void main(String[] args) throws Exception {
      ThreadLocalRandom a = ThreadLocalRandom.current(), b = java.util.concurrent.ThreadLocalRandom.current();
      var inferred = ThreadLocalRandom.current();
      var list = Arrays.asList("abcdefghijklmnopqrst".split(""));
      for (int i = 0; i < 2; i++) {
        Collections.shuffle(list);
        ${SOURCES.map((each) => `System.out.println(${each});`).join("\n")}
      }
      System.out.println(new Random(42).nextInt());
    } }`;
  itRepeats({ "DiceGame.java": source }, "-1170105035");
});

describe("in JavaScript, the grader", () => {
  const SOURCES = [
    "Math.random()",
    "randomInt(2 ** 40)",
    "node.randomInt(5, 2 ** 40)",
    "await new Promise((done) => randomInt(2 ** 40, (_, number) => done(number)))",
    'node.randomBytes(8).toString("hex")',
    "crypto.getRandomValues(new Uint32Array(2)).join()",
    "node.webcrypto.getRandomValues(new Uint32Array(2)).join()",
    "Date.now()",
  ];
  const source = `import node, { createHash, randomInt } from "node:crypto";
    for (const _ of [1, 2]) { ${SOURCES.map((each) => `console.log(${each});`).join("\n")} }
    console.log(createHash("md5").update("").digest("hex").slice(0, 8));`;
  itRepeats({ "dice.mjs": source }, "d41d8cd9");
});
