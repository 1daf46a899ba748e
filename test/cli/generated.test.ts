import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SubmissionProcess } from "../../src/run/submission-process";
import { folder, run, start } from "../support/cli";
import { withEdits } from "../support/edits";
import { CURSOR, frames, javaProgram, nodeProgram } from "../support/frames";
import { expectLost } from "../support/reports";
import { gradeFiles, prepare } from "../support/submissions";
import { describeWithJdk, jdk } from "../support/tools";
import { FAULTS, variationsOf } from "../support/variations";

const LANGUAGES = {
  Java: {
    suite: describeWithJdk,
    program: javaProgram,
    async command(files, cwd) {
      await run(
        jdk.java,
        ["com.sun.tools.javac.Main", "-encoding", "UTF-8", ...Object.keys(files)],
        { cwd },
      );
      return [jdk.java, ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Main"]];
    },
  },
  JavaScript: {
    suite: describe,
    program: nodeProgram,
    command: async () => [process.execPath, ["main.mjs"]],
  },
};

/** What a program printed, with each line that it read, and how it stood after the last one. */
async function plainly(language, files, lines) {
  const cwd = folder(files);
  const { child, output, done } = start(...(await language.command(files, cwd)), {
    cwd,
    input: null,
  });
  const left = [...lines];
  let isWaiting = false;
  child.stdout.on("data", () => {
    if (!output.stdout.endsWith(CURSOR)) return;
    isWaiting = left.length === 0;
    if (isWaiting) child.kill("SIGKILL");
    else child.stdin.write(`${left.shift()}\n`);
  });
  const { status, stdout } = await done;
  const ending = status === 0 ? "ended" : "failed";
  return { ending: isWaiting ? "waiting" : ending, words: wordsIn(stdout), unread: left.length };
}

/** The same in the grader's process, after a run that was stopped at its first question. */
async function shared(files, lines) {
  const { toolchain, work } = await prepare("dice", files);
  const child = new SubmissionProcess(toolchain.environment, toolchain.runtime);
  try {
    const { program } = await toolchain.compile("dice", work, child);
    for (const request of program.load) child.prepare(...request);
    await child.fresh("main");
    const left = [...lines];
    const steps = [await child.fresh("main")];
    while (steps.at(-1).ending === "waiting" && left.length > 0) {
      steps.push(await child.next("type", left.shift()));
    }
    const { ending, detail } = steps.at(-1);
    const exit = /\b0\b/.test(detail) ? "ended" : "failed";
    return {
      ending: { returned: "ended", threw: "failed", exited: exit }[ending] ?? ending,
      words: wordsIn(steps.map(({ output }) => output).join("")),
      unread: left.length,
    };
  } finally {
    await child.stop();
  }
}

/** A terminal ends the line that is typed, and a pipe does not. */
const wordsIn = (text) => text.split(/\s+/).filter(Boolean).join(" ");

for (const [name, language] of Object.entries(LANGUAGES)) {
  language.suite(`generated programs in ${name}`, () => {
    it.each([
      ["dice", 3],
      ["mole", 6],
    ])("%s loses nothing, or exactly the check of its fault", async (game, numRuns) => {
      const faults = fc.option(fc.constantFrom(...Object.entries(FAULTS[game])), { freq: 2 });
      const holds = async (variation, frame, fault) => {
        const { body } = withEdits({ body: variation }, fault ? [fault[1]] : []);
        expectLost(await gradeFiles(game, language.program(game, body, frame)), fault?.[0]);
      };
      await fc.assert(fc.asyncProperty(variationsOf(game), frames, faults, holds), { numRuns });
    });

    it("print and end in the grader's process as they do on their own", async () => {
      const typed = fc.array(fc.constantFrom("1", "1", "20.5", "y", ""), {
        maxLength: 8,
        size: "max",
      });
      const agrees = async (variation, frame, lines) => {
        const files = language.program("dice", variation, frame, "7");
        expect(await shared(files, lines)).toEqual(await plainly(language, files, lines));
      };
      await fc.assert(fc.asyncProperty(variationsOf("dice"), frames, typed, agrees), {
        numRuns: 15,
      });
    });
  });
}
