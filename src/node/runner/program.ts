import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import type { GameDriver } from "../../grading/javascript/driver";
import type { Instance } from "../../grading/javascript/objects";
import { isObject } from "../../validate";
import { BUILT_IN, isServed, type Modules, withoutPrefix } from "../modules";
import { globalsFor } from "./globals";
import { Realm } from "./realm";
import type { ScriptRun } from "./run";
import { standInsFor } from "./stand-ins";

type Factory = (...args: unknown[]) => unknown;
type Module = { exports: unknown };

let realm = new Realm();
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
  /** The modules with an `await` at their top level. */
  readonly #pending: unknown[] = [];

  /** `driver` hears of each new game. Unless `isMain`, the code that plays the game is skipped. */
  constructor(modules: Modules, run: ScriptRun, driver: GameDriver, isMain: boolean) {
    if (!realm.reset()) realm = new Realm();
    this.#modules = modules;
    this.#main = isMain ? modules.entry : undefined;
    const globals = globalsFor(run, realm.global, resolve(this.#main ?? "grader"));
    // A program that asks whether there is a window takes the answer for a sign of a browser.
    const asksForWindow = modules.files.some(({ code }) => code.includes("typeof window"));
    Object.assign(realm.global, globals, asksForWindow || { window: realm.global });
    this.#standIns = standInsFor(run, globals);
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
  load(...paths: readonly (string | undefined)[]): Promise<unknown> {
    for (const path of paths) if (path !== undefined) this.#require(path);
    return Promise.all(this.#pending);
  }

  #require(name: string): unknown {
    const known = this.#loaded.get(name);
    if (known) return known.exports;
    const module: Module = { exports: {} };
    this.#loaded.set(name, module);
    const file = this.#modules.files.find(({ path }) => path === name);
    if (file) this.#run(file, module);
    else if (BUILT_IN.includes(name)) module.exports = require(`node:${name}`);
    else if (isServed(name)) module.exports = this.#standIns[name]?.();
    else {
      this.#loaded.delete(name);
      throw new Error(`Cannot find module '${name}'`);
    }
    return module.exports;
  }

  #run(file: Modules["files"][number], module: Module): void {
    const { path, code, imports } = file;
    const load = (name: string): unknown => this.#require(imports[name] ?? withoutPrefix(name));
    // The data files lie under their own paths in the working folder.
    const [filename, dirname] = [resolve(path), resolve(path, "..")];
    const hooks = {
      ...this.#hooks,
      meta: { url: pathToFileURL(filename).href, filename, dirname, main: path === this.#main },
      async import(name: string): Promise<unknown> {
        const exports = load(name) as Instance;
        return exports.__esModule ? exports : { ...exports, default: exports };
      },
    };
    const main = this.#loaded.get(this.#main ?? "");
    if (!compiled.has(file)) compiled.set(file, new Script(code, { filename: path }));
    const factory = compiled.get(file)?.runInContext(realm.context) as Factory;
    const args = [module.exports, Object.assign(load, { main }), module, filename, dirname, hooks];
    this.#pending.push(factory.apply(module.exports, args));
  }
}
