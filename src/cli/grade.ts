import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withDownload } from "../classroom/download/download";
import { requireNoWorkAt } from "../classroom/download/protect";
import { named, type Submission, submissionsAt } from "../classroom/download/submission";
import { gradeAll } from "../classroom/grade-all";
import { handBack } from "../classroom/hand-back";
import { LAYOUTS, type Layout } from "../classroom/platforms/index";
import { readSaved, rescue, writeResults } from "../classroom/results/file";
import { isUnread, unchangedIn } from "../classroom/results/history";
import { changeIn, hasChanged } from "../classroom/results/history-text";
import { merge, type Results, requireSameClass } from "../classroom/results/merge";
import { byStudent, studentOf } from "../classroom/results/students";
import { counted } from "../games/plural";
import type { GameName, Report } from "../grading/index";
import { visible } from "../grading/report/visible";
import { CliError } from "../os/cli-error";
import { withLock } from "../os/lock";
import type { Language } from "../run/work";
import { overview, tellOfHeld } from "./advice";
import { endWithVerdict, formatted } from "./format";
import {
  classOptions,
  gameArgument,
  languageOption,
  type ReportFlags,
  reportOptions,
  rulesOption,
  visibilityOption,
} from "./options";
import { requireOutputs, writeReports } from "./outputs";
import { hideProgress, showProgress } from "./progress";
import { sandboxPolicy } from "./sandbox-policy";
import { endEarly } from "./stop";
import { describeTerms, termsFor } from "./terms";
import { tell, warn } from "./warn";
import { writeFeedback } from "./write-feedback";

interface GradeFlags extends ReportFlags {
  readonly class?: string;
  readonly layout?: Layout;
  readonly language?: Language;
  readonly jobs?: number;
  readonly sandbox?: boolean;
}

const MAX_JOBS = 256;

const HELP = `
The language is found from each student's files. Java needs a JDK, version 17 or later. Where
bubblewrap works, students' code runs in a sandbox. Without one it runs with your own permissions: it
can read, change and send whatever you can. So a class, or several submissions, then need --no-sandbox.

Once results are saved, a later grading goes by their rules and points, and runs only new work.

Examples:
  course-games grade dice DiceGame.java
  course-games grade wheel alice/ bob/ --format json
  course-games grade mole --class submissions.zip --save results.json`;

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
    .option("--no-rules", "use the usual numbers, though this folder has a rules.json")
    .option("--no-rubric", "use the usual points, though this folder has a rubric.json")
    .addOption(visibilityOption())
    .addHelpText("after", HELP)
    .action(async (game: GameName, paths: string[], flags: GradeFlags) => {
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

async function grade(
  game: GameName,
  submissions: readonly Submission[],
  flags: GradeFlags,
  inputs: readonly string[],
): Promise<void> {
  const { save } = flags;
  const total = submissions.length;
  if (flags.format === "gradescope" && total > 1) {
    throw new CliError(`The gradescope format holds one submission, but there are ${total}.`);
  }
  const isClass = flags.class !== undefined || total > 1;
  const source = flags.class ?? "these submissions";
  const saved = save === undefined ? { path: "", reports: [] } : await readSaved(save);
  const terms = await termsFor(game, flags, saved, isClass || save !== undefined);
  if (save !== undefined)
    requireSameClass(saved, { path: source, reports: submissions.map(named) });
  requireOutputs(flags, inputs);
  // Gradescope's script sets this, because the platform runs it as root.
  const uid = Number(process.env.COURSE_GAMES_UID) || undefined;
  const chooseSandbox = sandboxPolicy(flags, isClass, uid);
  if (isClass || save !== undefined) tell(`Grading ${describeTerms(terms)}.`);

  const students = byStudent(saved.reports);
  showProgress(0, total);
  const {
    reports: fresh,
    stoppedBy,
    jdkError,
  } = await gradeAll({
    ...terms,
    chooseSandbox,
    uid,
    submissions,
    known: (submission, hash) => unchangedIn(students.get(studentOf(named(submission))), hash),
    language: flags.language,
    jobs: Math.min(total, flags.jobs ?? availableParallelism()),
    onProgress: (done) => showProgress(done, total),
  });
  hideProgress();
  if (jdkError && !fresh.some(({ provenance }) => provenance?.node || provenance?.jdk))
    throw jdkError;

  const done = fresh.filter((report) => !isUnread(report)).length;
  if (done > 0) {
    const reports =
      save === undefined ? fresh : await addTo(save, { path: source, reports: fresh });
    const asText = flags.class === undefined ? undefined : () => overview(reports, flags, save);
    writeReports(flags, formatted(reports, flags, asText));
    writeFeedback(flags, handBack(reports, flags).feedback);
    const isListed = flags.format === "text" && flags.output === undefined;
    if ((flags.class || flags.feedback || flags.format === "csv") && !isListed)
      tellOfHeld(reports, flags, save);
    endWithVerdict(reports, flags);
  }
  if (stoppedBy) endEarly(stoppedBy, done, total);
  else if (jdkError) {
    warn("The submissions in Java were not graded, and are held for review.");
    console.error(visible(jdkError.message));
  }
}

/** Adds a grading to the saved results, and returns the report that now counts for each of its students. */
async function addTo(path: string, grading: Results): Promise<Report[]> {
  const [before, after] = await withLock(path, async () => {
    // Another grading may have ended meanwhile.
    const saved = await readSaved(path);
    const { reports } = merge(saved, grading);
    writeResults(path, reports);
    return [byStudent(saved.reports), byStudent(reports)] as const;
  }).catch((error) => {
    throw rescue(grading.reports, error);
  });

  const reports = grading.reports.map((report) => {
    const [old, now] = [before.get(studentOf(report)), after.get(studentOf(report)) as Report];
    if (old && !isUnread(old) && hasChanged(old, now)) tell(changeIn(old, now));
    // An earlier grade stays saved, but may not be for the work in this download.
    return isUnread(report) ? report : now;
  });
  tell(`${path} now holds ${counted(after.size, "student")}.`);
  return reports;
}

function parseJobs(text: string): number {
  const jobs = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (jobs < 1 || jobs > MAX_JOBS) {
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_JOBS}.`);
  }
  return jobs;
}
