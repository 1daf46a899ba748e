import { posix } from "node:path";
import type { GameName } from "../../grading/checks";
import type { Declarations, Test } from "../../system/roles";
import type { SourceFile } from "../../system/work";
import type { Sources } from "../modules";
import { type Definition, isTypeScript, readScript, type Script } from "./script";

/** Of several programs, the one whose files show most of these is the game. */
const CLUES: Readonly<Record<GameName, readonly RegExp[]>> = {
  dice: [/wager/i, /You rolled/i, /High roller/i, /You won/i, /dice/i],
  wheel: [/GameWheel/],
  mole: [/whack/i, /\.whack\(/, /-1/, /\b50\b/, /readline|prompt|stdin|inquirer/],
};

/** A path without its extension, or the "-1" that Canvas adds to a second upload. */
const stemOf = (path: string): string =>
  path.toLowerCase().replace(/(?:-\d+| \(\d+\))?\.(?:[cm]?[jt]s|json)$/, "");

/** A submission's scripts, and how they import each other. */
export class ScriptProject implements Declarations<Definition> {
  /** The likeliest first: newer uploads, then TypeScript, then those in fewer folders. */
  readonly scripts: readonly Script[];
  readonly #json: readonly Script[];

  constructor({ sources, json }: Sources) {
    const typed = new Set(sources.map(({ path }) => isTypeScript(path) && stemOf(path)));
    const depth = ({ path }: SourceFile): number => path.split("/").length;
    const scripts = sources
      .filter(({ path }) => isTypeScript(path) || !typed.has(stemOf(path)))
      .map(readScript)
      .sort(
        (a, b) =>
          (b.upload ?? 0) - (a.upload ?? 0) ||
          Number(isTypeScript(b.path)) - Number(isTypeScript(a.path)) ||
          depth(a) - depth(b),
      );
    // A web page's scripts use each other's names without an import, so one is added.
    this.scripts = scripts.map((script) => {
      const lenders = script.globals?.free.flatMap(
        (name) => scripts.find(({ globals }) => globals?.declared.includes(name)) ?? [],
      );
      const imports = lenders?.map(({ path }) => ({
        name: `./${posix.relative(posix.dirname(script.path), path)}`,
        line: 1,
      }));
      return { ...script, imports: imports ?? script.imports };
    });
    // Most submissions have a package.json, and few import any JSON.
    const importsJson = scripts.some(({ imports }) =>
      imports.some(({ name }) => name.endsWith(".json")),
    );
    this.#json = (importsJson ? json : []).map(({ path, text }) =>
      readScript({ path, text: `module.exports = ${text}` }),
    );
  }

  /** The file that an import means. Platforms flatten folders, and Windows ignores capitals. */
  resolve(from: Script, name: string): Script | undefined {
    if (!name.startsWith(".")) return undefined;
    const wanted = stemOf(posix.join(posix.dirname(from.path), name));
    const files = (name.endsWith(".json") ? this.#json : this.scripts).filter(
      (each) => each !== from,
    );
    return (
      files.find(({ path }) => [wanted, posix.join(wanted, "index")].includes(stemOf(path))) ??
      files.find(({ path }) => posix.basename(stemOf(path)) === posix.basename(wanted))
    );
  }

  /** These files, and all that they import. */
  filesFor(...roots: readonly (Script | undefined)[]): Script[] {
    const files = new Set(roots.filter((root) => root !== undefined));
    for (const file of files) {
      for (const { name } of file.imports) files.add(this.resolve(file, name) ?? file);
    }
    return [...files];
  }

  find(...tests: Test<Definition>[]): Definition | undefined {
    const definitions = this.scripts.flatMap((script) => script.definitions);
    return tests.map((test) => definitions.find(test)).find(Boolean);
  }

  /** A function needs no import to use an object that it is given. */
  mayUse = (): boolean => true;

  fileOf(definition: Definition | undefined): Script | undefined {
    return this.scripts.find(({ definitions }) => definitions.includes(definition as Definition));
  }

  /** The files that no other imports, and that use `needed`. The likeliest game comes first. */
  programs(game: GameName, needed?: Script): Script[] {
    const users = this.scripts.filter((each) => !needed || this.filesFor(each).includes(needed));
    const imported = new Set(users.flatMap((each) => this.filesFor(each).slice(1)));
    const roots = users.filter((each) => !imported.has(each));
    const score = (root: Script): number => cluesIn(game, this.filesFor(root));
    return (roots.length > 0 ? roots : users).sort((a, b) => score(b) - score(a));
  }
}

const cluesIn = (game: GameName, files: readonly Script[]): number =>
  CLUES[game].filter((clue) => files.some(({ text }) => clue.test(text))).length;
