import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it, vi } from "vitest";
import { NO_WATCH } from "../../../src/grading/mole/subject";
import { onPath } from "../../../src/os/programs";
import { compileScripts } from "../../../src/run/node/compile/compile";
import { Session } from "../../../src/run/node/runner/session";
import { folder, start } from "../../support/cli";
import { describeWith } from "../../support/tools";

// Each program runs with the real package in a terminal, and with the stand-in. Both get the same
// keys, and must come to the same values.

const describeWithTerminal = describeWith(
  "script",
  process.platform === "linux" && onPath("script")[0],
);
const resultIn = (output) => JSON.parse(/RESULT (.*) END/.exec(output)?.[1] ?? "null");

/** `program` has its values in `result`. Each of its questions holds the text Q1, Q2 and so on. */
async function withRealPackage(program, keys) {
  const cwd = folder({
    "main.mjs": `import { createRequire } from "node:module"; const require = createRequire(import.meta.url); ${program}`,
  });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const { child, output, done } = start(
    "script",
    ["-qec", `"${process.execPath}" main.mjs`, "/dev/null"],
    { cwd, input: null },
  );
  for (const [index, key] of keys.entries()) {
    await vi.waitUntil(() => output.stdout.includes(`Q${index + 1}`), { timeout: 60_000 });
    // prompt-sync takes all that has arrived for one key, so each must be echoed before the next.
    for (const part of [key].flat()) {
      const { length } = output.stdout;
      child.stdin.write(part);
      await vi.waitUntil(() => output.stdout.length > length, { timeout: 60_000 });
    }
  }
  return resultIn((await done).stdout);
}

async function withStandIn(program, lines) {
  const compiled = compileScripts("dice", {
    sources: [{ path: "main.mjs", text: program }],
    json: [],
  });
  const session = new Session(JSON.parse(compiled.program.load[0][1]), NO_WATCH, () => {});
  await session.main(lines);
  return resultIn(session.takeStep().output);
}

const PROGRAMS = {
  inquirer: [
    `import inquirer from "inquirer";
    const result = await inquirer.prompt([
      { name: "text", message: "Q1", filter: (text) => text.toUpperCase() },
      { name: "fallback", message: "Q2", default: "five" },
      { type: "number", name: "number", message: "Q3", validate: (n) => n < 0 },
      { type: "number", name: "word", message: "Q4" },
      { type: "confirm", name: "no", message: "Q5" },
      { type: "confirm", name: "silent", message: "Q6", default: false },
      { name: "skipped", message: "Never", when: ({ no }) => no },
      { type: "list", name: "second", message: "Q7", choices: ["a", new inquirer.Separator(), { name: "b", value: 7 }] },
      { type: "list", name: "preset", message: "Q8", choices: ["a", "b"], default: "b" },
    ]);`,
    [" ann\r", "\r", "-2.5\r", "lots\r", "no\r", "\r", "2\r", "\r"],
  ],
  "readline-sync": [
    `const io = require("readline-sync");
    const result = [
      io.question("Q1"), io.question("Q2", { defaultInput: "x" }), io.questionInt("Q3"), io.questionFloat("Q4"),
      io.questionInt("Q5", { limitMessage: "Q6" }), io.keyIn("Q7", { limit: "$<1-5>" }), io.keyInYN("Q8"), io.keyInYN("Q9"),
      io.keyInYNStrict("Q10"), io.keyInSelect(["a", "b"], "Q11"), io.keyInSelect(["a"], "Q12"),
    ];`,
    [" ann \r", "\r", "3.9\r", "-2.5x\r", "lots\r", "4\r", "93", "Y", "k", "kn", "2", "0"],
  ],
  "prompt-sync": [
    `const prompt = require("prompt-sync")({ sigint: true });
    const result = [prompt("Q1"), prompt("Q2", "five"), prompt("Q3")];`,
    ["7", "", ""].map((text) => [...text, "\r"]),
  ],
  "chalk and colors": [
    `const [chalk, colors] = [require("chalk"), require("colors")];
    const result = [chalk.red.bold("a", 1), chalk.rgb(1, 2, 3).bgBlue("b"), "c".brightRed.underline, colors.green("d")]
      .map((text) => text.replace(/\\x1b[^m]*m/g, ""));`,
    [],
  ],
};

describeWithTerminal("a stand-in gives what the real package gives", () => {
  it.each(Object.entries(PROGRAMS))("%s", async (_name, [code, keys]) => {
    const program = `${code} console.log("RESULT", JSON.stringify(result), "END");`;
    const real = await withRealPackage(program, keys);
    expect(real).not.toBeNull();
    expect(
      await withStandIn(
        program,
        keys.map((key) => [key].flat().join("").replace("\r", "")),
      ),
    ).toEqual(real);
  });
});
