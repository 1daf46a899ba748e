import { availableParallelism, constants } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withDownload } from "../classroom/download/download";
import { LAYOUTS, type Layout } from "../classroom/download/layouts";
import { requireNoWorkAt } from "../classroom/download/protect";
import { type Submission, submissionsAt } from "../classroom/download/submission";
import { gradeAll } from "../classroom/grade-all";
import { counted } from "../games/plural";
import type { GameName, Report } from "../grading/index";
import { isHeld } from "../grading/report/review";
import { visible } from "../grading/report/visible";
import { CliError, reasonOf } from "../os/cli-error";
import type { Language } from "../run/work";
import { endWithVerdict, formatted } from "./format";
import {
  classOptions,
  gameArgument,
  languageOption,
  type ReportFlags,
  readRubric,
  readRulesFile,
  reportOptions,
  rulesOption,
  visibilityOption,
} from "./options";
import { requireOutputs, writeOutput, writeOutputs } from "./outputs";
import { overview } from "./overview";
import { hideProgress, showProgress } from "./progress";
import { sandboxPolicy } from "./sandbox-policy";
import { warn } from "./warn";

export interface GradeFlags extends ReportFlags {
  readonly class?: string;
  readonly layout?: Layout;
  readonly language?: Language;
  readonly jobs?: number;
  readonly sandbox?: boolean;
  /** Set by a starter's check.mjs. */
  readonly forStudent?: boolean;
}

const MAX_JOBS = 256;

const HELP = `
The language is found from each student's files. Java needs a JDK, version 17 or later. Where
bubblewrap works, students' code runs in a sandbox. Without one it runs with your own permissions: it
can read, change and send whatever you can. So a class, or several submissions, then need --no-sandbox.

Examples:
  course-games grade dice DiceGame.java
  course-games grade wheel alice/ bob/ --format json
  course-games grade mole --class submissions.zip --save results.json --feedback feedback.zip`;

export function addGradeCommand(program: Command): void {
  const command = program
    .command("grade")
    .description("run and judge submissions in Java, TypeScript or JavaScript")
    .addArgument(gameArgument())
    .argument("[submission...]", "a folder, a source file or a zip")
    .option("--class <zip or folder>", "a whole class, as downloaded from a course platform")
    .addOption(new Option("--layout <layout>", "how the class's files are named").choices(LAYOUTS))
    .addOption(languageOption("the one that counts where a submission has the game in both"))
    .option("--jobs <n>", "submissions at a time (default: the number of cores)", parseJobs)
    .option("--sandbox", "refuse to grade without the sandbox")
    .option("--no-sandbox", "run students' code with your own permissions");
  classOptions(reportOptions(command))
    .addOption(rulesOption())
    .addOption(visibilityOption())
    .addHelpText("after", HELP)
    .action(async (game: GameName, paths: string[], flags: GradeFlags) => {
      requireNode();
      if ((flags.class === undefined) === (paths.length === 0)) {
        throw new CliError("Name either some submissions or a --class.");
      }
      const outputs = [flags.output, flags.feedback, flags.save].filter(
        (path) => path !== undefined,
      );
      if (flags.class === undefined) {
        if (flags.layout) throw new CliError("--layout goes with --class.");
        const submissions = paths.flatMap(submissionsAt);
        const inputs = submissions.map(({ name }) => name);
        requireNoWorkAt(outputs, inputs);
        return grade(game, submissions, flags, inputs);
      }
      const inputs = [flags.class];
      const options = { layout: flags.layout, outputs };
      return withDownload(flags.class, options, async ({ layout, students, warnings }) => {
        requireNoWorkAt(outputs, inputs);
        console.error(`Read the layout ${layout}: ${counted(students.length, "student")}.`);
        warnings.forEach(warn);
        return grade(game, students, flags, inputs);
      });
    });
}

/** Bun reads zips otherwise, and neither it nor Deno takes the flags of a submission's process. */
export function requireNode(): void {
  if (process.versions.bun ?? process.versions.deno) {
    throw new CliError("Grading needs Node 20 or later, and does not work in Bun or Deno.");
  }
}

/** Grades submissions, and writes what the flags ask for. `asText` replaces the text format. */
export async function grade(
  game: GameName,
  submissions: readonly Submission[],
  flags: GradeFlags,
  inputs: readonly string[],
  asText?: (reports: readonly Report[]) => string,
): Promise<void> {
  const total = submissions.length;
  if (flags.format === "gradescope" && total > 1) {
    throw new CliError(`The gradescope format holds one submission, but there are ${total}.`);
  }
  const rubric = await readRubric(flags.rubric);
  const rules = await readRulesFile(flags.rules, game);

  // Gradescope's script sets this, because the platform runs it as root.
  const uid = Number(process.env.COURSE_GAMES_UID) || undefined;
  requireOutputs(flags, inputs);
  const chooseSandbox = sandboxPolicy(flags, flags.class !== undefined || total > 1, uid);

  let done = 0;
  showProgress(done, total);
  const { reports, stoppedBy, jdkError } = await gradeAll({
    chooseSandbox,
    uid,
    game,
    submissions,
    rubric,
    rules,
    language: flags.language,
    jobs: Math.min(total, flags.jobs ?? availableParallelism()),
    onReport: () => showProgress(++done, total),
  });
  hideProgress();

  const shown = flags.forStudent ? reports.map(({ provenance, rules, ...rest }) => rest) : reports;
  const asOverview = (): string => overview(shown, flags, flags.save ? [flags.save] : []);
  if (done > 0) {
    if (flags.save) writeOutput(flags.save, formatted(reports, { format: "json" }));
    const feedback = reports.filter((each) => !isHeld(each, flags)).map((report) => ({ report }));
    const text = flags.class === undefined ? asText && (() => asText(shown)) : asOverview;
    writeOutputs(flags, formatted(shown, flags, text), feedback);
    endWithVerdict(reports, flags);
  }
  if (stoppedBy) endEarly(stoppedBy, done, total);
  else if (jdkError) {
    warn("The submissions in Java were not graded, and are held for review.");
    console.error(visible(jdkError.message));
  }
}

function endEarly(cause: NodeJS.Signals | Error, done: number, total: number): void {
  const isSignal = typeof cause === "string";
  if (done > 0 || isSignal) {
    console.error(
      `Stopped early: ${done} of ${total} submissions are graded.${done > 0 && done < total ? " The others are held for review." : ""}`,
    );
  }
  if (!isSignal) {
    // The system's own errors have a number. Any other is explained already, or is a fault of ours.
    throw "errno" in cause ? new CliError(`Cannot go on grading: ${reasonOf(cause)}.`) : cause;
  }
  process.exitCode = 128 + constants.signals[cause];
}

function parseJobs(text: string): number {
  const jobs = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (jobs < 1 || jobs > MAX_JOBS) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_JOBS}.`);
  }
  return jobs;
}
