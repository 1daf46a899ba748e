import type { GameName, RulesInForce } from "../../grading/checks";
import type { Report } from "../../grading/report/report";
import { withDoubts } from "../../grading/report/score";
import { bareName } from "../../run/file-names";
import type { Language, Work } from "../../run/work";
import { isBuildOutput } from "../download/entry";
import type { HandIn } from "../download/hand-in";
import { type Candidate, rank, workAround } from "./rank";
import { doubtsOn, noteOn, type Tried } from "./remarks";

export interface Assignment {
  readonly game: GameName;
  readonly rules: RulesInForce;
  /** What students were to write, if the teacher has said. It is tried first. */
  readonly language?: Language | undefined;
}

const MAX_PROGRAMS = 5;
/** Looking for a program around a file takes a compiler's time, even if there is none. */
const MAX_FILES = 25;

/**
 * Grades the likeliest program in a hand-in and, while points are lost, the others. The best counts.
 * Nothing is returned for a hand-in without source files.
 */
export async function gradeBest(
  handIn: HandIn,
  assignment: Assignment,
  grade: (work: Work) => Promise<Report | undefined>,
): Promise<Report | undefined> {
  const ranked = rank(assignment.game, handIn, assignment.language);
  const tried: Tried[] = [];
  const seen = new Set<Candidate>();
  const waiting = (): Candidate[] => (tried.length === 0 ? ranked : leadsIn(ranked, tried, seen));

  while (tried.length < MAX_PROGRAMS && seen.size < MAX_FILES) {
    const [lead] = waiting();
    if (lead === undefined) break;
    seen.add(lead);
    const report = await grade({
      ...workAround(lead, ranked, handIn),
      isAlternative: tried.length > 0,
    });
    if (report === undefined) continue;
    tried.push({ lead, report, files: ranked.filter(({ path }) => report.files?.includes(path)) });
    if (report.score === report.maxScore) break;
  }

  const [best] = tried.toSorted(
    ({ report: a }, { report: b }) =>
      b.score - a.score || Number(a.needsReview) - Number(b.needsReview),
  );
  if (best === undefined) return undefined;
  const hasLost = best.report.score < best.report.maxScore;
  // What `npm run play` made of the untouched starter is no program worth naming.
  const search = {
    best,
    others: tried.filter((each) => each !== best && !isBuildOutput(each.lead.path)),
    untried: hasLost ? waiting() : [],
  };
  const notes = [...handIn.unopened, ...handIn.notes, ...noteOn(search), ...best.report.notes];
  const doubts = hasLost ? doubtsOn(search, ranked, handIn, assignment) : [];
  return withDoubts({ ...best.report, notes }, doubts);
}

/** The files that may belong to another program: they are about the game, or named like a graded file. */
function leadsIn(
  ranked: readonly Candidate[],
  tried: readonly Tried[],
  seen: ReadonlySet<Candidate>,
): Candidate[] {
  const graded = tried.flatMap(({ files }) => files);
  const names = new Set(graded.map(({ path }) => bareName(path)));
  const texts = new Set(graded.map(({ text }) => text));
  return ranked.filter(
    (file) =>
      (file.isAboutGame || names.has(bareName(file.path))) &&
      !(file.isStarter || seen.has(file) || texts.has(file.text)),
  );
}
