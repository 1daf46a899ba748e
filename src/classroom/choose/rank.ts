import { posix } from "node:path";
import type { GameName } from "../../grading/checks";
import { bareName, isTypeScript } from "../../run/file-names";
import type { Language, SourceFile, Work } from "../../run/work";
import { CLASSES } from "../assignment/classes";
import { isStarterFile } from "../assignment/starter-sources";
import { isBuildOutput, languageOf } from "../download/entry";
import type { HandIn } from "../download/hand-in";

// Names and text only decide what is tried first. Running decides what counts.

export interface Candidate extends SourceFile {
  readonly language: Language;
  readonly isStarter: boolean;
  readonly isAboutGame: boolean;
}

const TOPIC: Readonly<Record<GameName, RegExp>> = {
  dice: /dice|wager|You rolled|High roller/i,
  wheel: /wheel|slice(?!\()/i,
  mole: /whack|mole/i,
};

/** As in `__tests__/dice.ts`, `dice.spec.js` or `test.mjs`. */
export const isTest = ({ path, language }: Candidate): boolean =>
  language === "typescript" && /(?<![a-z])(?:test|spec)s?(?![a-z])/i.test(path);

/** As in `old/Game.java`, `Game - Copy.java` or `GameBackup.java`, but not `Folder/Game.java`. */
const SET_ASIDE = /(?<![a-z])(?:old|copy|backup|bak|draft)(?![a-z])/i;

/** A hand-in's source files, the likeliest to be the work first. */
export function rank(
  game: GameName,
  { sources }: HandIn,
  language: Language = "java",
): Candidate[] {
  const files = sources.map((source) => ({
    ...source,
    language: languageOf(source.path) as Language,
    isStarter: isStarterFile(game, source.text),
    isAboutGame: TOPIC[game].test(bareName(source.path)) || TOPIC[game].test(source.text),
  }));
  // `npm run play` leaves a dist/DiceGame.js, which must not stand in for the student's later edits.
  const built = new Set(
    files
      .filter((file) => isTypeScript(file.path) && !file.isStarter)
      .map(({ path }) => bareName(path)),
  );
  const isBuilt = ({ path }: Candidate): boolean =>
    isBuildOutput(path) && /js$/i.test(path) && built.has(bareName(path));

  const meritsOf = (file: Candidate): (number | boolean)[] => [
    file.isAboutGame,
    !isBuildOutput(file.path),
    !file.isStarter,
    !isTest(file),
    file.language === language,
    !SET_ASIDE.test(file.path.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
    CLASSES[game].some(({ name }) => name.toLowerCase() === bareName(file.path)),
    file.upload ?? 0,
    isTypeScript(file.path),
    -file.path.length,
  ];
  return files
    .filter((file) => !isBuilt(file))
    .map((file) => ({ file, merits: meritsOf(file).map(Number) }))
    .sort(
      (a, b) => b.merits.map((merit, at) => merit - (a.merits[at] as number)).find(Boolean) ?? 0,
    )
    .map(({ file }) => file);
}

/** The hand-in as seen from one file: that file first, and then those that most likely go with it. */
export function workAround(lead: Candidate, ranked: readonly Candidate[], { data }: HandIn): Work {
  // "Game (1).java" goes with "GameWheel (1).java", and "Game.js" with "GameWheel.js".
  const endingOf = ({ path }: Candidate): string =>
    posix.basename(path).slice(bareName(path).length);
  const distanceOf = (file: Candidate): number =>
    Number(file !== lead) +
    Number(file.isStarter) +
    (endingOf(file) === endingOf(lead) ? 0 : 2) +
    (posix.dirname(file.path) === posix.dirname(lead.path) ? 0 : 4);
  const sources = ranked
    .filter((file) => file.language === lead.language && (isTest(lead) || !isTest(file)))
    .map((file) => ({ ...file, distance: distanceOf(file) }))
    .sort((a, b) => a.distance - b.distance);
  return { language: lead.language, sources, data };
}
