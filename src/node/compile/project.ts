import { posix } from "node:path";
import type { GameName } from "../../grading/checks";
import { groupBy } from "../../group";
import { type Declarations, type Test, withoutCopyMark } from "../../system/roles";
import { isServed, type Sources } from "../modules";
import { byPreference, likeness, stemOf } from "./likeness";
import { isTypeScript } from "./parse";
import { type Definition, readScript, type Script } from "./script";

type Index = Map<string, Script[]>;

/** A submission's scripts, and how they import each other. */
export class ScriptProject implements Declarations<Definition> {
  /** The likeliest first. */
  readonly scripts: readonly Script[];
  /** The files by their paths, and by their bare names: first exact, then without a "-1". */
  readonly #byPath: readonly Index[];
  readonly #byName: readonly Index[];
  readonly #linksTo: Map<Script, { from: Script }[]>;

  constructor({ sources, json }: Sources) {
    const typed = new Set(sources.map(({ path }) => isTypeScript(path) && stemOf(path)));
    const originals = sources.filter(({ path }) => isTypeScript(path) || !typed.has(stemOf(path)));
    this.scripts = withSharedGlobals(byPreference(originals, json).map(readScript));
    // Most submissions have a package.json, and few import any JSON.
    const importsJson = this.scripts.some(({ imports }) =>
      imports.some(({ name }) => name.endsWith(".json")),
    );
    const data = (importsJson ? json : []).map(({ path, text }) =>
      readScript({ path, text: `module.exports = ${text}` }),
    );
    const files = [...this.scripts, ...data];
    const exact = ({ path }: Script): string => stemOf(path);
    const unmarked = ({ path }: Script): string =>
      stemOf(withoutCopyMark(path) + posix.extname(path));
    this.#byPath = [exact, unmarked].map((stem) => groupBy(files, stem));
    this.#byName = [exact, unmarked].map((stem) =>
      groupBy(files, (file) => posix.basename(stem(file))),
    );
    const links = this.scripts.flatMap((from) => this.#importsOf(from).map((to) => ({ from, to })));
    this.#linksTo = groupBy(links, ({ to }) => to);
  }

  /** The file that an import means. Platforms flatten folders, and "@/die" may be an alias. */
  resolve(from: Script, name: string): Script | undefined {
    if (isServed(name) || name.startsWith("@course/games")) return undefined;
    const wanted = stemOf(posix.join(posix.dirname(from.path), name));
    return [
      ...this.#byPath.flatMap(
        (index) => index.get(wanted) ?? index.get(posix.join(wanted, "index")) ?? [],
      ),
      ...this.#byName.flatMap((index) => index.get(posix.basename(wanted)) ?? []),
    ].find((file) => file !== from);
  }

  #importsOf(file: Script): Script[] {
    return file.imports.flatMap(({ name }) => this.resolve(file, name) ?? []);
  }

  /** These files, and all that they import. */
  filesFor(...roots: readonly (Script | undefined)[]): Script[] {
    const given = roots.filter((root) => root !== undefined);
    return reachable(given, (file) => this.#importsOf(file));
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

  /** The files that import one of these, directly or through others. */
  usersOf(files: readonly Script[]): Set<Script> {
    const importers = (file: Script): Script[] =>
      this.#linksTo.get(file)?.map(({ from }) => from) ?? [];
    return new Set(reachable(files.flatMap(importers), importers));
  }

  /** The files that use `needed`, and that no other such file imports. The likeliest comes first. */
  programs(game: GameName, needed?: Script): Script[] {
    const users = needed ? this.usersOf([needed]).add(needed) : new Set(this.scripts);
    const all = this.scripts.filter((file) => users.has(file));
    const roots = all.filter((file) => !this.#linksTo.has(file));
    const ranked = (roots.length > 0 ? roots : all).map((root) => ({
      root,
      rank: likeness(game, this.filesFor(root)),
    }));
    return ranked.sort((a, b) => b.rank - a.rank).map(({ root }) => root);
  }
}

function reachable(start: readonly Script[], next: (file: Script) => Script[]): Script[] {
  const files = new Set(start);
  // A Set's iteration takes in what is added on the way.
  for (const file of files) for (const other of next(file)) files.add(other);
  return [...files];
}

/** A web page's scripts use each other's names without an import, so one is added. */
function withSharedGlobals(scripts: readonly Script[]): Script[] {
  const declared = scripts.flatMap(
    ({ globals, path }) => globals?.declared.map((name) => ({ name, path })) ?? [],
  );
  const lenders = groupBy(declared, ({ name }) => name);
  return scripts.map((script) => {
    const imports = script.globals?.free
      .flatMap((name) => lenders.get(name)?.[0] ?? [])
      .map(({ path }) => ({
        name: `./${posix.relative(posix.dirname(script.path), path)}`,
        start: 0,
      }));
    return { ...script, imports: imports ?? script.imports };
  });
}
