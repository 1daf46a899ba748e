import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { isObject } from "../../../games/validate";
import type { GameDriver } from "../../../grading/javascript/driver";
import type { Instance } from "../../../grading/javascript/objects";
import { BUILT_IN, isServed, type Modules, plainName } from "../modules";
import { globalsFor } from "./globals";
import { Realm } from "./realm";
import type { ScriptRun } from "./run";
import { absentPackage, standInsFor } from "./stand-ins";

type Factory = (...args: unknown[]) => unknown;
/** `done` is a promise if the module has an `await` at its top level. */
type Module = { exports: unknown; done?: unknown };

let realm: Realm;
const compiled = new WeakMap<object, Script>();

/** One fresh copy of a student's modules. */
export class LoadedProgram {
  /** The game's class, and whatever has `play`, once their definitions have run. */
  readonly defined: Record<string, unknown> = {};
  readonly #modules: Modules;
  readonly #loaded = new Map<string, Module>();
  readonly #standIns: Record<string, () => unknown>;
  /** What `compile/hooks.ts` makes the code call. */
  readonly #hooks: object;
  readonly #main: string | undefined;
  readonly #absent: (name: string) => unknown;

  /** `driver` hears of each new game. Unless `isMain`, the code that plays the game is skipped. */
  constructor(modules: Modules, run: ScriptRun, driver: GameDriver, isMain: boolean) {
    if (!realm?.reset()) realm = new Realm(modules.files.map(({ code }) => code).join());
    this.#modules = modules;
    this.#main = isMain ? modules.entry : undefined;
    const globals = globalsFor(run, realm.global, resolve(this.#main ?? "grader"));
    // A program that asks whether there is a window takes the answer for a sign of a browser.
    const asksForWindow = modules.files.some(({ code }) => code.includes("typeof window"));
    Object.assign(realm.global, globals, asksForWindow ? {} : { window: realm.global });
    this.#standIns = standInsFor(run, globals);
    this.#absent = (name) => {
      if (isMain) throw new Error(`Cannot find module '${name}'`);
      return absentPackage(() => this.defined.core && run.refuse(`it uses the package ${name}`));
    };
    this.#hooks = {
      isMain,
      made: (game: unknown) => isObject(game) && driver.see(game),
      share(names: object) {
        for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(names))) {
          if (!(name in realm.global)) Object.defineProperty(realm.global, name, property);
        }
      },
      caught: () => run.stopIfEnded(),
      define: (role: string, value: unknown) => {
        this.defined[role] = value;
      },
    };
  }

  /** Runs these files, and all that they import. */
  async load(...paths: readonly (string | undefined)[]): Promise<void> {
    for (const path of paths) if (path !== undefined) await this.#require(path).done;
  }

  #require(name: string): Module {
    const known = this.#loaded.get(name);
    if (known) return known;
    const file = this.#modules.files.find(({ path }) => path === name);
    const module: Module = { exports: file ? {} : this.#library(name) };
    this.#loaded.set(name, module);
    if (file) module.done = this.#run(file, module);
    return module;
  }

  #library(name: string): unknown {
    if (BUILT_IN.includes(name)) return require(`node:${name}`);
    if (!isServed(name)) return this.#absent(name);
    // Every way of importing gives the same thing, so code that works with any release passes.
    const standIn = this.#standIns[name]?.() as object;
    return Object.defineProperties(standIn, {
      __esModule: { value: true, configurable: true },
      default: { value: standIn, configurable: true },
    });
  }

  #run(file: Modules["files"][number], module: Module): unknown {
    const { path, code, imports } = file;
    const imported: Module[] = [];
    const load = (name: string): Instance => {
      const other = this.#require(imports[name] ?? plainName(name));
      imported.push(other);
      return other.exports as Instance;
    };
    // The data files lie under their own paths in the working folder.
    const filename = resolve(path);
    const dirname = resolve(path, "..");
    const hooks = {
      ...this.#hooks,
      meta: { url: pathToFileURL(filename).href, filename, dirname, main: path === this.#main },
      imported: () => Promise.all(imported.map(({ done }) => done)),
      async import(name: string): Promise<unknown> {
        const exports = load(name);
        await imported.at(-1)?.done;
        return exports.__esModule ? exports : { ...exports, default: exports };
      },
    };
    const main = this.#loaded.get(this.#main ?? "");
    if (!compiled.has(file)) compiled.set(file, new Script(code, { filename: path }));
    const factory = compiled.get(file)?.runInContext(realm.context) as Factory;
    const args = [module.exports, Object.assign(load, { main }), module, filename, dirname, hooks];
    return factory.apply(module.exports, args);
  }
}
