import { availableParallelism, constants } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withDownload } from "../classroom/download/download";
import { LAYOUTS, type Layout } from "../classroom/download/layouts";
import { requireNoWorkIn } from "../classroom/download/protect";
import { type Submission, submissionsAt } from "../classroom/download/submission";
import { openFeedback } from "../classroom/feedback";
import { gradeAll } from "../classroom/grade-all";
import { counted } from "../games/plural";
import type { GameName, Report } from "../grading/index";
import { isHeld } from "../grading/report/review";
import { visible } from "../grading/report/visible";
import { CliError, reasonOf } from "../os/cli-error";
import { besideExisting } from "../os/write";
import type { Language } from "../run/work";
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
import { exitStatusOf, feedbackFolder, openOutputs, warn } from "./output";
import { overview } from "./overview";
import { hideProgress, showProgress } from "./progress";
import { sandboxPolicy } from "./sandbox-policy";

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
      if (flags.class === undefined) {
        if (flags.layout) throw new CliError("--layout goes with --class.");
        const submissions = paths.flatMap(submissionsAt);
        const inputs = submissions.map(({ name }) => name);
        requireNoWorkIn(feedbackFolder(flags), inputs);
        return grade(game, submissions, flags, inputs);
      }
      const inputs = [flags.class];
      const outputs = [flags.output, flags.feedback, flags.save].filter(
        (path) => path !== undefined,
      );
      const options = { layout: flags.layout, outputs };
      return withDownload(flags.class, options, async ({ layout, students, warnings }) => {
        requireNoWorkIn(feedbackFolder(flags), inputs);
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
  const students = submissions.map(({ name, studentId }) => ({
    game,
    submission: name,
    studentId,
  }));
  const write = openOutputs(flags, inputs, { students });
  const chooseSandbox = sandboxPolicy(flags, flags.class !== undefined || total > 1, uid);
  const folder = feedbackFolder(flags);
  const writeFeedback = folder === undefined ? undefined : openFeedback(folder, students);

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
    onReport(report, index) {
      if (!isHeld(report, flags)) writeFeedback?.({ report }, index);
      showProgress(++done, total);
    },
  });
  hideProgress();

  process.exitCode = exitStatusOf(reports);
  const shown = flags.forStudent ? reports.map(({ provenance, rules, ...rest }) => rest) : reports;
  const isPartial = done < total || jdkError !== undefined;
  // The name is known only before the file is there.
  const saved = flags.save && (isPartial ? besideExisting(flags.save) : flags.save);
  const asOverview = (all: readonly Report[]): string => overview(all, flags, saved ? [saved] : []);
  if (done > 0) {
    write(shown, {
      isPartial,
      feedback: reports.filter((each) => !isHeld(each, flags)).map((report) => ({ report })),
      asText: flags.class === undefined ? asText : asOverview,
    });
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
