import { posix } from "node:path";
import type { GameName } from "../../grading/checks";
import { byLikelihood, isNamedAfter } from "../../system/roles";
import type { SourceFile } from "../../system/work";
import { isTypeScript } from "./parse";
import type { Script } from "./script";
import { nameOfNode, nodesIn } from "./tree";

// Which of a submission's files are likeliest to be the game.

const HANDOUT_FILES = ["DiceGame", "GameWheel", "Game", "Slice", "WhackAMole"];

/** What the names and values in a game's code show. An untouched starter has too few. */
const CLUES: Readonly<Record<GameName, readonly RegExp[]>> = {
  dice: [/wager/i, /You rolled/i, /High roller/i, /You won/i, /random/i],
  wheel: [],
  mole: [/^whack$/m, /^-1$/m, /\b50\b/, /random/i, /question|prompt|stdin/],
};

const ENOUGH_CLUES = 4;

/** "src/Game.ts" as "src/game": imports name other extensions, and Windows ignores capitals. */
export const stemOf = (path: string): string => path.toLowerCase().replace(/\.[cm]?[jt]s$/, "");

/** First the files that the handout names, then those that package.json does, then TypeScript. */
export function byPreference(
  files: readonly SourceFile[],
  json: readonly SourceFile[],
): SourceFile[] {
  const settings = json.find((file) => isNamedAfter(file, "package"))?.text ?? "";
  const named = new Set(
    settings
      .split(/["\s/]/)
      .filter((word) => /\.[cm]?[jt]s$/.test(word))
      .map(stemOf),
  );
  const first = (test: (file: SourceFile) => boolean) => (a: SourceFile, b: SourceFile) =>
    Number(test(b)) - Number(test(a));
  const inHandout = first((file) => HANDOUT_FILES.some((name) => isNamedAfter(file, name)));
  const inPackage = first(({ path }) => named.has(posix.basename(stemOf(path))));
  const isTyped = first(({ path }) => isTypeScript(path));
  return files.toSorted(
    (a, b) => inHandout(a, b) || inPackage(a, b) || isTyped(a, b) || byLikelihood(a, b),
  );
}

const cluesByScript = new WeakMap<Script, RegExp[]>();

function cluesIn(game: GameName, file: Script): RegExp[] {
  if (!cluesByScript.has(file)) {
    const words = wordsIn(file);
    cluesByScript.set(
      file,
      CLUES[game].filter((clue) => clue.test(words)),
    );
  }
  return cluesByScript.get(file) as RegExp[];
}

/** How much a program looks like the game, from 0 to 1. Of those with 1, the file's name decides. */
export function likeness(game: GameName, files: readonly Script[]): number {
  const clues = new Set(files.flatMap((file) => cluesIn(game, file)));
  return Math.min(clues.size / ENOUGH_CLUES, 1);
}

/** A file's names and values, one a line, without its comments. */
function wordsIn({ tree, code, text, problem }: Script): string {
  if (problem) return text;
  const values = ["Literal", "TemplateElement", "UnaryExpression"];
  return nodesIn(tree, () => true)
    .map((node) =>
      values.includes(node.type) ? code.slice(node.start, node.end) : nameOfNode(node),
    )
    .join("\n");
}
