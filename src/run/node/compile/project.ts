import { posix } from "node:path";
import { groupBy } from "../../../grading/group";
import { stemsOf } from "../../file-names";
import { type Declarations, firstFitting, type Test } from "../../roles";
import { isServed, type Sources } from "../modules";
import { type Definition, readScript, type Script } from "./script";

type Index = Map<string, { stem: string; file: Script }[]>;

/** A submission's scripts, and how they import each other. */
export class ScriptProject implements Declarations<Definition> {
  /** The likeliest first. */
  readonly scripts: readonly Script[];
  /** The files by each path that they may have had, and by its last part. The likeliest come first. */
  readonly #byPath: Index;
  readonly #byName: Index;
  readonly #files: Map<Definition, Script>;
  readonly #linksTo: Map<Script, { from: Script }[]>;

  constructor({ sources, json }: Sources) {
    this.scripts = withSharedGlobals(sources.map(readScript));
    this.#files = new Map(
      this.scripts.flatMap((file) => file.definitions.map((each) => [each, file])),
    );
    // Most submissions have a package.json, and few import any JSON.
    const importsJson = this.scripts.some(({ imports }) =>
      imports.some(({ name }) => name.endsWith(".json")),
    );
    const data = (importsJson ? json : []).map(({ path, text }) =>
      readScript({ path, text: `module.exports = ${text}` }),
    );
    const names = [...this.scripts, ...data].flatMap((file) =>
      stemsOf(file.path).map((stem) => ({ stem, file })),
    );
    this.#byPath = groupBy(names, ({ stem }) => stem);
    this.#byName = groupBy(names, ({ stem }) => posix.basename(stem));
    const links = this.scripts.flatMap((from) => this.#importsOf(from).map((to) => ({ from, to })));
    this.#linksTo = groupBy(links, ({ to }) => to);
  }

  /** The file that an import means. Platforms flatten folders, and "@/die" may be an alias. */
  resolve(from: Script, name: string): Script | undefined {
    if (isServed(name) || name.startsWith("@course/games")) return undefined;
    // An import may name another extension than the file has, or none.
    const path = posix.join(posix.dirname(from.path), name);
    const wanted = path.toLowerCase().replace(/\.(?:[cm]?[jt]s|json)$/, "");
    return [
      ...(this.#byPath.get(wanted) ?? this.#byPath.get(posix.join(wanted, "index")) ?? []),
      ...(this.#byName.get(posix.basename(wanted)) ?? []),
    ]
      .map(({ file }) => file)
      .find((file) => file !== from && file.path.endsWith(".json") === name.endsWith(".json"));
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
    return firstFitting([...this.#files.keys()], (each) => this.#files.get(each), tests);
  }

  /** A function needs no import to use an object that it is given. */
  mayUse = (): boolean => true;

  fileOf(definition: Definition | undefined): Script | undefined {
    return definition && this.#files.get(definition);
  }

  /** The files that import one of these, directly or through others. */
  usersOf(files: readonly Script[]): Set<Script> {
    const importers = (file: Script): Script[] =>
      this.#linksTo.get(file)?.map(({ from }) => from) ?? [];
    return new Set(reachable(files.flatMap(importers), importers));
  }

  /** The likeliest file that starts a program: it uses `needed`, and no other file imports it. */
  entryFor(needed = this.scripts[0] as Script): Script | undefined {
    const users = this.usersOf([needed]).add(needed);
    const all = this.scripts.filter((file) => users.has(file));
    return all.find((file) => !this.#linksTo.has(file)) ?? all[0];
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
