import type { GameName, RulesInForce } from "../../grading/checks";
import type { Build } from "../../grading/engine/subject";
import { groupBy } from "../../grading/group";
import { safely } from "../../grading/javascript/objects";
import { readRules } from "../../grading/rules";
import { decode } from "../../os/decode";
import { bareName, isTypeScript, stemsOf } from "../../run/file-names";
import type { DataFile, Language, Remarks, Work } from "../../run/work";
import { isBuildOutput } from "../download/entry";
import type { HandIn } from "../download/hand-in";
import { type Candidate, isTest, rank } from "./rank";

interface Assignment {
  readonly game: GameName;
  readonly rules: RulesInForce;
  /** What students were to write, if the teacher has said. */
  readonly language?: Language | undefined;
}

/** A message names this many files. */
const MAX_LISTED = 10;

const listed = (files: readonly { path: string }[]): string =>
  [
    ...files.slice(0, MAX_LISTED).map(({ path }) => path),
    ...(files.length > MAX_LISTED ? ["…"] : []),
  ].join(", ");

const jsonNamed = (name: string, data: readonly DataFile[]): string[] =>
  data
    .filter(({ path }) => path.endsWith(".json") && bareName(path) === name)
    .map(({ bytes }) => decode(bytes));

/** Why there is nothing to compile in a submission without sources. */
export function nothingIn({ others, unopened }: HandIn): Build {
  const obstacle = unopened.join(" ") || undefined;
  return { files: others.slice(0, MAX_LISTED), errors: [], missing: "your program", obstacle };
}

/** Chooses the language, and puts its files in the order in which to look for the game. */
export function chooseWork(handIn: HandIn, assignment: Assignment): Work | undefined {
  const { sources, data } = handIn;
  const [manifest] = jsonNamed("package", data);
  // Only the TypeScript starter has a package.json.
  const { game, language: preferred = manifest === undefined ? "java" : "typescript" } = assignment;
  const ranked = withoutNeedless(
    rank(game, sources, { language: preferred, manifest: manifest ?? "" }),
  );
  const [best] = ranked;
  if (best === undefined) return undefined;
  const { language } = best;
  // With a finished program in the language that was asked for, another language's is no rival.
  const candidates = ranked.filter(
    (file) => language !== assignment.language || file.language === language,
  );
  return {
    language,
    sources: ranked
      .filter((file) => file.language === language)
      .map(({ path, text, isStarter, whole }) => ({
        path,
        text,
        isStarter,
        looksFinished: whole.every((progress) => progress === 1),
      })),
    data,
    remarksOn: (graded) => remarksOn(graded, candidates, handIn, assignment),
  };
}

/** Leaves out tests, what a build made of another file, and a starter's file that has a filled copy. */
function withoutNeedless(ranked: readonly Candidate[]): Candidate[] {
  const namesakes = groupBy(ranked, nameOf);
  const written = ranked.filter(
    (file) => !namesakes.get(nameOf(file))?.some((source) => isBuiltFrom(source, file)),
  );
  const programs = written.every(isTest) ? written : written.filter((file) => !isTest(file));
  const best = new Map<string, Candidate>();
  return programs.filter((file) => {
    const key = nameOf(file);
    const better = best.get(key);
    if (better === undefined) {
      best.set(key, file);
      return true;
    }
    const isCompiled = compilesTo(better, file) && isBeside(file, better);
    return !(isCompiled || isBuildOutput(file.path) || (file.isStarter && !better.isStarter));
  });
}

const nameOf = ({ language, path }: Candidate): string => `${language} ${bareName(path)}`;

/** Of two files with one name, whether `tsc` could have made the second from the first. */
const compilesTo = (source: Candidate, file: Candidate): boolean =>
  isTypeScript(source.path) && !isTypeScript(file.path);

/**
 * `npm run play` leaves a dist/DiceGame.js, which may be stale or look more finished than its source.
 * It counts only as a finished program whose source is the untouched starter.
 */
const isBuiltFrom = (source: Candidate, file: Candidate): boolean =>
  isBuildOutput(file.path) &&
  compilesTo(source, file) &&
  !(source.isStarter && file.own.includes(1));

const isBeside = (a: Candidate, b: Candidate): boolean => stemsOf(a.path)[0] === stemsOf(b.path)[0];

function remarksOn(
  paths: readonly string[],
  candidates: readonly Candidate[],
  { data, others, unopened, notes }: HandIn,
  assignment: Assignment,
): Remarks {
  const graded = candidates.filter(({ path }) => paths.includes(path));
  const gist = ({ code }: Candidate): string => code.replace(/^\s*package .*|\s+/g, "");
  const gists = new Set(graded.map(gist));
  const rivals = candidates.filter(
    (file) => file.isAboutGame && !file.isStarter && file.own.includes(1) && !gists.has(gist(file)),
  );
  const choice = (others: readonly Candidate[]): string | false =>
    others.length > 0 &&
    `Of several programs, the grader took ${listed(graded)}, and not ${listed(others)}.`;
  const copies = rivals.filter(({ language }) => language === graded[0]?.language);
  const everything = [...candidates, ...others.map((path) => ({ path }))];
  const looksFinished = graded.some(({ whole }) => whole.every((progress) => progress === 1));
  const doubts = [
    choice(rivals),
    !graded.some(({ isAboutGame }) => isAboutGame) &&
      `No file seems to hold this game. There is only ${listed(everything)}.`,
    ...(looksFinished ? [] : unopened),
    hasOtherRules(data, assignment) &&
      "It carries a rules.json with other numbers than those that it was graded by.",
  ];
  return {
    notes: [...unopened, ...notes, choice(copies)].filter((note) => note !== false),
    doubts: doubts.filter((doubt) => doubt !== false),
  };
}

/** A student's own file is never graded by, but it shows that a teacher may have forgotten --rules. */
function hasOtherRules(data: readonly DataFile[], { game, rules }: Assignment): boolean {
  const carried = jsonNamed("rules", data).flatMap(
    (text) => safely(() => readRules(JSON.parse(text))) ?? [],
  );
  const isInForce = (each: RulesInForce): boolean =>
    JSON.stringify(each[game]) === JSON.stringify(rules[game]);
  return carried.length > 0 && !carried.some(isInForce);
}
