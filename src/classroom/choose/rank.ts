import type { GameName } from "../../grading/checks";
import { groupBy } from "../../grading/group";
import { bareName, isTypeScript, withoutTxt } from "../../run/file-names";
import type { Language, SourceFile } from "../../run/work";
import { CLASSES } from "../assignment/classes";
import { isStarterFile } from "../assignment/starter-sources";
import { isBuildOutput, languageOf } from "../download/entry";
import { cluesIn, isAbout, progressOf, withoutComments } from "./clues";

/** A source file, and what it shows of the game. */
export interface Candidate extends SourceFile {
  readonly language: Language;
  /** Its text without comments. */
  readonly code: string;
  readonly isStarter: boolean;
  readonly isAboutGame: boolean;
  /** How finished each piece of the game looks in this file alone, from 0 to 1. */
  readonly own: readonly number[];
  /** The same with the files that it names, as a `main` names the class that does the work. */
  readonly whole: readonly number[];
}

interface Hints {
  readonly language: Language;
  /** The text of the student's package.json, whose scripts name the program. */
  readonly manifest: string;
}

/** As in `__tests__/dice.ts`, `dice.spec.js` or `test.mjs`. */
const SCRIPT_TEST =
  /(?:^|\/)_*(?:tests?|specs?)_*\/.*[jt]s$|(?:^|[/._-])(?:test|spec)\.[cm]?[jt]s$/i;
const JAVA_TEST = /@Test\b|extends TestCase\b/;
/** As in `old/Game.java`, `Game - Copy.java` or `GameBackup.java`, but not `Folder/Game.java`. */
const SET_ASIDE = /(?<![a-z])(?:old|copy|backup|bak|draft)(?![a-z])/i;
/** A `main` may name a game, which names a die, which does the work. */
const MAX_LINKS = 3;

export const isTest = ({ path, code }: Candidate): boolean =>
  SCRIPT_TEST.test(path) || JAVA_TEST.test(code);

/** Every source file of a submission, the likeliest to be the work that the student meant first. */
export function rank(game: GameName, sources: readonly SourceFile[], hints: Hints): Candidate[] {
  const sum = (progress: readonly number[]): number => progress.reduce((a, b) => a + b, 0);
  const named = new Set(hints.manifest.match(/[\w-]+\.[cm]?[jt]s\b/g)?.map(bareName));
  const merits: readonly ((file: Candidate) => number | boolean)[] = [
    // What the files hold.
    (file) => file.isAboutGame,
    (file) => !file.isStarter,
    (file) => sum(file.whole),
    (file) => sum(file.own),
    // The rest are guesses.
    (file) => file.language === hints.language,
    ({ path }) => !SET_ASIDE.test(path.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
    ({ path }) => !isBuildOutput(path),
    ({ path }) => CLASSES[game].some(({ name }) => name.toLowerCase() === bareName(path)),
    ({ upload = 0 }) => upload,
    ({ path }) => named.has(bareName(path)),
    ({ path }) => isTypeScript(path),
    ({ path }) => withoutTxt(path) === path,
    ({ path }) => -path.split("/").length,
    ({ path }) => -path.length,
  ];
  const scored = candidatesIn(game, sources).map((file) => ({
    file,
    scores: merits.map((merit) => Number(merit(file))),
  }));
  scored.sort(
    (a, b) => b.scores.map((score, at) => score - (a.scores[at] as number)).find(Boolean) ?? 0,
  );
  return scored.map(({ file }) => file);
}

function candidatesIn(game: GameName, sources: readonly SourceFile[]): Candidate[] {
  const files = sources.map((source) => {
    const code = withoutComments(source.text);
    const name = bareName(source.path);
    const words = new Set(code.toLowerCase().match(/[\w-]+/g));
    const clues = cluesIn(game, code);
    return { source, code, name, words, clues, isAboutGame: isAbout(game, `${name} ${code}`) };
  });
  // Only the game's own files lend their clues, and never to another copy of themselves.
  const lenders = [
    ...groupBy(
      files.filter(({ isAboutGame }) => isAboutGame),
      ({ name }) => name,
    ),
  ];
  let lent = new Map<string, RegExp[]>();
  const withLent = ({ name, words, clues }: (typeof files)[number]): RegExp[] => [
    ...new Set([
      ...clues,
      ...[...lent].flatMap(([other, more]) => (other !== name && words.has(other) ? more : [])),
    ]),
  ];
  for (let links = 0; links < MAX_LINKS; links++) {
    lent = new Map(lenders.map(([name, copies]) => [name, [...new Set(copies.flatMap(withLent))]]));
  }
  return files.map((file) => {
    const { source, code, clues, isAboutGame } = file;
    const all = withLent(file);
    return {
      ...source,
      language: languageOf(source.path) as Language,
      code,
      isStarter: isStarterFile(game, source.text),
      isAboutGame: isAboutGame || all.length > clues.length,
      own: progressOf(game, clues),
      whole: progressOf(game, all),
    };
  });
}
