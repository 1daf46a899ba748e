// A teacher's folder, in which the commands' own code runs in this process. Only the running of
// students' programs is replaced: a made-up program says which of the dice checks it passes.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { onTestFinished, vi } from "vitest";
import { Graders } from "../../src/classroom/graders";
import { courseGames } from "../../src/cli/program";
import { CHECKS } from "../../src/grading/checks";
import { buildReport } from "../../src/grading/report/build-report";
import { folder } from "./cli";

/** It passes the first `passes` of the 8 checks. With `last`, the last check has that verdict instead. */
export const program = (passes, more = {}) => `// ${JSON.stringify({ passes, ...more })}`;

export const UNDECIDED = { last: { status: "undecided", message: "Too few runs." } };

function pretendToGrade(game, { sources }, settings) {
  const { passes, last, error, blocked } = JSON.parse(sources[0].text.slice("// ".length));
  if (error) throw Object.assign(new Error(error), { code: error, errno: 1 });
  const findings = CHECKS[game].map(({ id, title }, index, all) => ({
    id,
    title,
    status: index < passes ? "passed" : "failed",
    message: index < passes ? "" : "Fix this.",
    ...(blocked && index > passes && { status: "skipped", blockedBy: all[passes].id }),
    ...(index === all.length - 1 && last),
  }));
  const report = { ...buildReport(game, settings, findings, []), files: [sources[0].path] };
  return { report, runtime: { jdk: "", node: "20" } };
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const isPath = (word) => /\.(?:json|csv|zip|txt)$|\/$/.test(word);

export function teachersFolder(files = {}) {
  const root = folder(files);
  const at = (path) => join(root, path);
  const printed = { stdout: "", stderr: "" };
  const print = (stream) => (text) => {
    printed[stream] += `${text}${stream === "stderr" ? "\n" : ""}`.replaceAll(`${root}/`, "");
    return true;
  };
  vi.restoreAllMocks();
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(process, "cwd").mockReturnValue(root);
  vi.spyOn(process, "stdout", "get").mockReturnValue(
    Object.assign(new Socket(), { write: print("stdout") }),
  );
  vi.spyOn(console, "error").mockImplementation(print("stderr"));
  const grader = vi.spyOn(Graders.prototype, "grade").mockImplementation(pretendToGrade);

  const self = {
    grader,
    at,
    has: (path) => existsSync(at(path)),
    list: (path = ".") => readdirSync(at(path)),
    bytes: (path) => readFileSync(at(path)),
    read: (path) => readFileSync(at(path), "utf8"),
    json: (path = "results.json") => JSON.parse(self.read(path)),
    unzip: (path) =>
      Object.fromEntries(
        Object.entries(unzipSync(self.bytes(path))).map(([name, bytes]) => [
          name,
          strFromU8(bytes),
        ]),
      ),
    write(path, content) {
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
    },
    /** Runs a command. A word with a file's ending, or with a slash at its end, is a path in the folder. */
    async run(line) {
      Object.assign(printed, { stdout: "", stderr: "" });
      const words = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const handlers = SIGNALS.map((name) => process.listeners(name));
      const command = courseGames();
      for (const each of command.commands) each.configureOutput({ writeErr: print("stderr") });
      try {
        await command.parseAsync(
          words.map((word) => (isPath(word) ? at(word) : word)),
          { from: "user" },
        );
        return { status: process.exitCode ?? 0, ...printed };
      } catch (error) {
        console.error(error.message);
        return { status: 2, ...printed };
      } finally {
        process.exitCode = undefined;
        for (const [index, name] of SIGNALS.entries()) {
          for (const added of process.listeners(name).slice(handlers[index].length))
            process.off(name, added);
        }
      }
    },
    /** Grades a new download that has these files. */
    grade(download, flags = "--save results.json", game = "dice") {
      rmSync(at("download"), { recursive: true, force: true });
      for (const [path, text] of Object.entries(download)) self.write(`download/${path}`, text);
      return self.run(`grade ${game} --class download/ --no-sandbox --jobs 1 ${flags}`);
    },
    /** Each student's score, as in "Ann 7/8" or "Bo held". */
    scores: (path) =>
      self
        .json(path)
        .map(({ submission, needsReview, score, maxScore }) =>
          needsReview ? `${submission} held` : `${submission} ${score}/${maxScore}`,
        ),
  };
  return self;
}
