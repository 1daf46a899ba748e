import { availableParallelism, constants } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { visibleLine } from "../../grading/formats/visible";
import type { GameName } from "../../grading/index";
import { findJdk } from "../java/jdk";
import { gameArgument, type ReportFlags, readRubric, reportOptions } from "../options";
import { exitStatusOf, openOutput } from "../output";
import { withDownload } from "../submissions/download";
import type { Roster } from "../submissions/roster";
import { submissionAt } from "../submissions/submission";
import { UsageError } from "../usage-error";
import { openFeedback } from "./feedback";
import { gradeAll } from "./grade-all";
import { hideProgress, showProgress } from "./progress";

interface GradeFlags extends ReportFlags {
  readonly class?: string;
  readonly feedback?: string;
  readonly jobs?: number;
}

const MAX_JOBS = 256;

const HELP = `
Needs a JDK, version 17 or later. A student's code runs with your own permissions: it can read,
change and send whatever you can. Grade work that you do not trust in a container or a virtual
machine.

Examples:
  course-games grade dice DiceGame.java
  course-games grade wheel alice/ bob/ --format json
  course-games grade mole --class submissions.zip --format csv --output scores.csv --feedback feedback`;

export function addGradeCommand(program: Command): void {
  const command = program
    .command("grade")
    .description("compile, run and judge Java submissions")
    .addArgument(gameArgument())
    .argument("[submission...]", "a folder, a .java file or a zip")
    .option("--class <zip or folder>", "a whole class, as downloaded from Canvas or Moodle")
    .option("--feedback <dir>", "also write one readable file a student")
    .option("--jobs <n>", "submissions at a time (default: the number of cores)", parseJobs);
  reportOptions(command)
    .addHelpText("after", HELP)
    .action((game: GameName, paths: string[], flags: GradeFlags) => {
      if ((flags.class === undefined) === (paths.length === 0)) {
        throw new UsageError("Name either some submissions or a --class.");
      }
      if (flags.class !== undefined) {
        return withDownload(flags.class, (roster) => grade(game, roster, flags, [flags.class]));
      }
      return grade(game, { students: paths.map(submissionAt), strays: [] }, flags, paths);
    });
}

async function grade(
  game: GameName,
  { students, strays }: Roster,
  flags: GradeFlags,
  inputs: (string | undefined)[],
): Promise<void> {
  const total = students.length;
  if (flags.format === "gradescope" && total > 1) {
    throw new UsageError(`The gradescope format holds one submission, but there are ${total}.`);
  }
  const rubric = await readRubric(flags.rubric);
  const jdk = await findJdk();
  const writeFeedback =
    flags.feedback === undefined ? undefined : openFeedback(flags.feedback, students);
  const writeReports = openOutput(flags, inputs);

  let done = 0;
  showProgress(done, total);
  const { reports, stoppedBy } = await gradeAll({
    jdk,
    game,
    submissions: students,
    rubric,
    jobs: Math.min(total, flags.jobs ?? availableParallelism()),
    onReport(report, index) {
      writeFeedback?.(report, index);
      showProgress(++done, total);
    },
  });
  hideProgress();

  process.exitCode = exitStatusOf(reports);
  if (reports.length > 0 || (typeof stoppedBy === "string" && flags.format !== "gradescope")) {
    writeReports(reports);
  }
  for (const path of strays) {
    console.error(`warning: ${visibleLine(path)} belongs to no student and was not graded.`);
  }
  if (stoppedBy === undefined) return;
  console.error(
    `Stopped early: ${reports.length} of ${total} reports are written, and ${total - reports.length} are missing.`,
  );
  if (typeof stoppedBy !== "string") throw stoppedBy;
  process.exitCode = 128 + constants.signals[stoppedBy];
}

function parseJobs(text: string): number {
  const jobs = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (jobs < 1 || jobs > MAX_JOBS) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_JOBS}.`);
  }
  return jobs;
}
