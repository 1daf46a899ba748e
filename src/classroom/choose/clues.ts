import type { GameName } from "../../grading/checks";

// What the text of a source file shows of a game, in either language. It runs no compiler, so a
// file with a syntax error counts too, and a stray Hello.java needs no JDK.

/** A piece of a game that a student writes. It looks finished once its code has `enough` of the clues. */
interface Piece {
  readonly clues: readonly RegExp[];
  readonly enough: number;
}

const READS_INPUT = /Scanner|Reader|readln|question|prompt|stdin/;

/** No clue is in the starter's empty bodies. */
const PIECES: Readonly<Record<GameName, readonly Piece[]>> = {
  dice: [{ clues: [/wager/i, /You rolled/i, /High roller/i, /You won/i, /random/i], enough: 4 }],
  wheel: [
    // toString, scramble and sort. The starter's spin already draws one random number.
    { clues: [/ - /, /shuffle|random.*random/is, /prizeAmount|compareTo/i], enough: 3 },
    { clues: [/Total prize/i, /["'`]Spin /, /double your/i, /\.spinWheel\(/], enough: 3 },
  ],
  mole: [
    { clues: [/["']M["']/, /["']W["']/, /\+\+|\+=/, /--|-=/, /\.print|console\./], enough: 4 },
    { clues: [/new WhackAMole/i, /-1\b/, /random/i, READS_INPUT], enough: 4 },
  ],
};

const TOPIC: Readonly<Record<GameName, RegExp>> = {
  dice: /dice|wager|You rolled|High roller/i,
  wheel: /wheel|slice(?!\()/i,
  mole: /whack|mole/i,
};

/** A string, which may hold "//", or a comment. One that is never closed runs to the end. */
const STRING_OR_COMMENT =
  /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

export const withoutComments = (text: string): string => text.replace(STRING_OR_COMMENT, "$1");

/** Whether some code, or a file's name, has to do with the game at all. */
export const isAbout = (game: GameName, text: string): boolean => TOPIC[game].test(text);

export function cluesIn(game: GameName, code: string): RegExp[] {
  return PIECES[game].flatMap(({ clues }) => clues.filter((clue) => clue.test(code)));
}

/** How finished each piece of the game looks, from 0 to 1. */
export function progressOf(game: GameName, found: readonly RegExp[]): number[] {
  return PIECES[game].map(({ clues, enough }) =>
    Math.min(clues.filter((clue) => found.includes(clue)).length / enough, 1),
  );
}
