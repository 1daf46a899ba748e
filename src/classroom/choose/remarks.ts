import type { GameName, RulesInForce } from "../../grading/checks";
import type { Build } from "../../grading/engine/subject";
import { safely } from "../../grading/javascript/objects";
import type { Report } from "../../grading/report/report";
import { isSameRules, readRules } from "../../grading/rules";
import { decode } from "../../os/decode";
import { bareName } from "../../run/file-names";
import { isBuildOutput } from "../download/entry";
import type { HandIn } from "../download/hand-in";
import { type Candidate, isTest } from "./rank";

// What a report says of the choice of files, and when that choice calls for review.

/** A program that was graded, and the file from which it was found. */
export interface Tried {
  readonly lead: Candidate;
  readonly files: readonly Candidate[];
  readonly report: Report;
}

interface Search {
  readonly best: Tried;
  readonly others: readonly Tried[];
  readonly untried: readonly Candidate[];
}

/** A message names this many files. */
const MAX_LISTED = 10;

/** The files that a starter has besides its sources, and those that tools leave. */
const NO_WORK = /^(?:readme|package|package-lock|tsconfig|rules|rubric)$/;
const LEFT_BY_TOOLS = /(?:^|\/)\.|\.(?:class|iml|map|zip)$/i;

const pathsOf = (files: readonly Candidate[]): string[] => files.map(({ path }) => path);

const listed = (paths: readonly string[]): string =>
  [...paths.slice(0, MAX_LISTED), ...(paths.length > MAX_LISTED ? ["…"] : [])].join(", ");

/** Why there is nothing to compile in a hand-in without sources. */
export function nothingIn({ others, unopened }: HandIn): Build {
  const obstacle = unopened.join(" ") || undefined;
  return { files: others.slice(0, MAX_LISTED), errors: [], missing: "your program", obstacle };
}

function describe({ lead, files, report }: Tried): string {
  return `${listed(pathsOf(files.length > 0 ? files : [lead]))} (${report.score}/${report.maxScore})`;
}

export function noteOn({ best, others, untried }: Search): string[] {
  if (others.length + untried.length === 0) return [];
  const sentences = [
    `Of several programs, the best counts: ${describe(best)}.`,
    others.length > 0 && `Also graded: ${others.map(describe).join("; ")}.`,
    untried.length > 0 && `Not graded: ${listed(pathsOf(untried))}.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

/** Why a lost point may not be the student's fault. */
export function doubtsOn(
  { best, others, untried }: Search,
  sources: readonly Candidate[],
  handIn: HandIn,
  assignment: { game: GameName; rules: RulesInForce },
): string[] {
  const isUntouched = best.files.every(({ isStarter }) => isStarter);
  const unread = [
    ...pathsOf(sources.filter((file) => !file.isStarter && !best.files.includes(file))),
    ...handIn.others.filter((path) => !NO_WORK.test(bareName(path))),
  ].filter((path) => !LEFT_BY_TOOLS.test(path) && !isBuildOutput(path));
  // A test that needs its framework hides no better score.
  const unjudged = others.filter(({ lead, report }) => report.needsReview && !isTest(lead));
  const doubts = [
    ...handIn.unopened,
    untried.length > 0 &&
      `It holds too many programs to grade them all: ${listed(pathsOf(untried))}.`,
    unjudged.length > 0 &&
      `Another program in it could not be fully judged: ${unjudged.map(describe).join("; ")}.`,
    isUntouched &&
      unread.length > 0 &&
      `The starter is untouched, and the work may be in ${listed(unread)}.`,
    !sources.some(({ isAboutGame }) => isAboutGame) &&
      `No file seems to hold this game. There is only ${listed([...pathsOf(sources), ...handIn.others])}.`,
    hasOtherRules(handIn, assignment) &&
      "It carries a rules.json with other numbers than those that it was graded by.",
  ];
  return best.report.ungraded ? [] : doubts.filter((doubt) => doubt !== false);
}

/** The grader never goes by a student's rules.json, but it shows that a teacher may have forgotten --rules. */
function hasOtherRules(
  { data }: HandIn,
  { game, rules }: { game: GameName; rules: RulesInForce },
): boolean {
  const carried = data
    .filter(({ path }) => path.endsWith(".json") && bareName(path) === "rules")
    .flatMap(({ bytes }) => safely(() => readRules(JSON.parse(decode(bytes)))) ?? []);
  return carried.length > 0 && !carried.some((each) => isSameRules(game, each, rules));
}
