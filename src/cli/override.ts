import { type Command, InvalidArgumentError, Option } from "commander";
import { type Request, requireTarget, withDecision } from "../classroom/results/decide";
import { readResults, writeResults } from "../classroom/results/file";
import { changeIn, historyText } from "../classroom/results/history-text";
import { studentFinder } from "../classroom/results/students";
import type { Report } from "../grading/index";
import { reviewList } from "../grading/report/summary";
import { CliError } from "../os/cli-error";
import { withLock } from "../os/lock";
import { writeStdout } from "../os/write";
import { howToSettle } from "./advice";

type Points = number | "full";

interface Flags {
  readonly score?: Points;
  readonly check?: string;
  readonly points?: Points;
  readonly adjust?: Points;
  readonly accept?: true | number;
  readonly clear?: true;
  readonly comment?: string;
}

const KINDS = ["score", "check", "adjust", "accept", "clear"];

const HELP = `
A decision is for the work that counts now. If the student hands in again, they are held for review.

Examples:
  course-games override results.json 102 --score 8 --comment "Works by hand."
  course-games override results.json 102 --check main-setup --points 0.5
  course-games override results.json 102 --adjust -2 --comment "Please comment your code."
  course-games override results.json 102 --accept`;

export function addOverrideCommand(program: Command): void {
  const kind = (flags: string, description: string): Option => {
    const option = new Option(flags, description);
    return option.conflicts(KINDS.filter((name) => name !== option.name()));
  };
  program
    .command("override")
    .description("decide a student's score, and save that in the results")
    .argument("<results>", "the file from grade --save")
    .argument("<student>", "an id or a name")
    .addOption(kind("--score <points>", 'the whole score, or "full"').argParser(parsePoints))
    .addOption(kind("--check <name>", "one check, which gets --points"))
    .option("--points <points>", 'the points for --check, or "full"', parsePoints)
    .addOption(
      kind(
        "--adjust <points>",
        "add this to the score, in place of an earlier adjustment",
      ).argParser(parsePoints),
    )
    .addOption(
      kind(
        "--accept [hand-in]",
        "make the latest work's own score final, or make this hand-in count",
      ).argParser(parseHandIn),
    )
    .addOption(kind("--clear", "take back what you decided since the latest work arrived"))
    .option("--comment <text>", "what to tell the student, with a decision or by itself")
    .addHelpText("after", HELP)
    .action(override);
}

async function override(path: string, student: string, flags: Flags): Promise<void> {
  const lines = await withLock(path, async () => {
    const { reports } = await readResults(path);
    const before = studentFinder(reports)(student, "The command names");
    const after = requestsIn(flags, before).reduce((each, one) => withDecision(each, one), before);
    writeResults(path, reports.with(reports.indexOf(before), after));
    return [
      changeIn(before, after),
      ...historyText(after),
      ...reviewList([after], {}),
      ...howToSettle([after], path),
    ];
  });
  writeStdout(`${lines.join("\n")}\n`);
}

function requestsIn(flags: Flags, report: Report): Request[] {
  const { score, check, points, adjust, accept, clear, comment = "" } = flags;
  if ((check === undefined) !== (points === undefined)) {
    throw new CliError("--check and --points go together.");
  }
  if (check !== undefined) {
    const target = requireTarget(report, check.includes("/") ? check : `${report.game}/${check}`);
    return [{ target, points, comment }];
  }
  if (score !== undefined) return [{ target: "score", points: score, comment }];
  if (adjust !== undefined) return [{ target: "adjustment", points: adjust, comment }];

  const requests: Request[] = [];
  if (clear) requests.push({ target: "clear", comment: "" });
  if (accept === true) requests.push({ target: "accept", comment: "" });
  if (typeof accept === "number") requests.push({ target: "choice", handIn: accept, comment: "" });
  if (flags.comment !== undefined) requests.push({ target: "comment", comment });
  if (requests.length > 0) return requests;
  throw new CliError(
    "Give a decision: --score, --check, --adjust, --accept, --clear or --comment.",
  );
}

function parsePoints(typed: string): Points {
  const text = typed.trim().toLowerCase();
  if (text === "full") return text;
  if (/^[+-]?(?:\d+\.?|\d*\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number, with a point for decimals as in 1.5, or "full".');
}

function parseHandIn(text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give the number of a hand-in, such as 1 for the first.");
}
