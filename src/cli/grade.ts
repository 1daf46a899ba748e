import { availableParallelism, constants } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withDownload } from "../classroom/download";
import { openFeedback } from "../classroom/feedback";
import { gradeAll } from "../classroom/grade-all";
import { LAYOUTS, type Layout } from "../classroom/layouts";
import { type Submission, submissionsAt } from "../classroom/submission";
import type { GameName } from "../grading/index";
import { findJavaSandbox, findJdk, type Jdk } from "../java/jdk";
import { CliError } from "../system/cli-error";
import type { Sandbox } from "../system/sandbox";
import {
  classOptions,
  gameArgument,
  type ReportFlags,
  readRubric,
  readRulesFile,
  reportOptions,
  rulesOption,
  visibilityOption,
} from "./options";
import {
  exitStatusOf,
  feedbackFolder,
  hideProgress,
  openOutputs,
  showProgress,
  warn,
} from "./output";

interface GradeFlags extends ReportFlags {
  readonly class?: string;
  readonly layout?: Layout;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

const MAX_JOBS = 256;

const HELP = `
Needs a JDK, version 17 or later. Where bubblewrap works, students' code runs in a sandbox. Without
one it runs with your own permissions: it can read, change and send whatever you can.

Examples:
  course-games grade dice DiceGame.java
  course-games grade wheel alice/ bob/ --format json
  course-games grade mole --class submissions.zip --save results.json --feedback feedback.zip`;

export function addGradeCommand(program: Command): void {
  const command = program
    .command("grade")
    .description("compile, run and judge Java submissions")
    .addArgument(gameArgument())
    .argument("[submission...]", "a folder, a .java file or a zip")
    .option("--class <zip or folder>", "a whole class, as downloaded from a course platform")
    .addOption(new Option("--layout <layout>", "how the class's files are named").choices(LAYOUTS))
    .option("--jobs <n>", "submissions at a time (default: the number of cores)", parseJobs)
    .option("--sandbox", "refuse to grade without the sandbox")
    .option("--no-sandbox", "run students' code with your own permissions");
  classOptions(reportOptions(command))
    .addOption(rulesOption())
    .addOption(visibilityOption())
    .addHelpText("after", HELP)
    .action((game: GameName, paths: string[], flags: GradeFlags) => {
      if ((flags.class === undefined) === (paths.length === 0)) {
        throw new CliError("Name either some submissions or a --class.");
      }
      if (flags.class === undefined) {
        if (flags.layout) throw new CliError("--layout goes with --class.");
        return grade(game, paths.flatMap(submissionsAt), flags, paths);
      }
      const options = { layout: flags.layout, outputs: [flags.output, flags.feedback, flags.save] };
      return withDownload(flags.class, options, ({ layout, students, warnings }) => {
        console.error(
          `Read the layout ${layout}: ${students.length} student${students.length === 1 ? "" : "s"}.`,
        );
        warnings.forEach(warn);
        return grade(game, students, flags, [flags.class]);
      });
    });
}

async function grade(
  game: GameName,
  submissions: readonly Submission[],
  flags: GradeFlags,
  inputs: (string | undefined)[],
): Promise<void> {
  const total = submissions.length;
  if (flags.format === "gradescope" && total > 1) {
    throw new CliError(`The gradescope format holds one submission, but there are ${total}.`);
  }
  const [rubric, rules] = [await readRubric(flags.rubric), await readRulesFile(flags.rules, game)];
  const jdk = await findJdk();
  // Gradescope's script sets this, because the platform runs it as root.
  const uid = Number(process.env.COURSE_GAMES_UID) || undefined;
  const sandbox = chooseSandbox(jdk, uid, flags, flags.class !== undefined || total > 1);
  const folder = feedbackFolder(flags);
  const students = submissions.map(({ name, studentId }) => ({ submission: name, studentId }));
  const writeFeedback = folder === undefined ? undefined : openFeedback(folder, students);
  const write = openOutputs(flags, inputs);

  let done = 0;
  showProgress(done, total);
  const { reports, stoppedBy } = await gradeAll({
    ...{ jdk, sandbox, uid, game, submissions, rubric, rules },
    jobs: Math.min(total, flags.jobs ?? availableParallelism()),
    onReport(report, index) {
      writeFeedback?.(report, index);
      showProgress(++done, total);
    },
  });
  hideProgress();

  process.exitCode = exitStatusOf(reports);
  if (reports.length > 0) write(reports, { isPartial: reports.length < total });
  if (stoppedBy === undefined) return;
  console.error(
    `Stopped early: ${reports.length} of ${total} reports are written, and ${total - reports.length} are missing.`,
  );
  if (typeof stoppedBy !== "string") throw stoppedBy;
  process.exitCode = 128 + constants.signals[stoppedBy];
}

function chooseSandbox(
  jdk: Jdk,
  uid: number | undefined,
  flags: GradeFlags,
  isClass: boolean,
): Sandbox | undefined {
  if (flags.sandbox === false) return undefined;
  const found = findJavaSandbox(jdk, uid);
  if (typeof found !== "string") return found;
  if (flags.sandbox) throw new CliError(`--sandbox was asked for, but ${found}.`);
  if (isClass) {
    warn(`There is no sandbox: ${found}. Students' code runs with your own permissions.`);
  }
  return undefined;
}

function parseJobs(text: string): number {
  const jobs = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (jobs < 1 || jobs > MAX_JOBS) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_JOBS}.`);
  }
  return jobs;
}
