import { constants, createContext, runInContext } from "node:vm";
import type { Instance } from "../../../grading/javascript/objects";

/** Any code can add a global, and the stand-in for `colors` adds to strings. */
const ALWAYS_SAVED = ["globalThis", "String"];
/** Ways to reach a built-in without naming it, as in `[].__proto__.last = …`. */
const INDIRECT = /__proto__|getPrototypeOf|\.constructor|\b(?:globalThis|global|window)\[/;

interface Saved {
  readonly object: Instance;
  readonly keys: ReadonlySet<PropertyKey>;
  readonly values: readonly [string, unknown][];
}

const valuesOf = (object: object): [string, unknown][] =>
  Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(([key, property]) =>
    "value" in property ? [[key, property.value]] : [],
  );

const SHARED_CLASSES = [
  Error,
  RangeError,
  SyntaxError,
  TypeError,
  Array,
  Function,
  Object,
  Promise,
  Uint8Array,
];

/** Node's modules throw and return the runner's own objects, which must pass `error instanceof Error`. */
function sharingClasses(global: typeof globalThis): typeof globalThis {
  const isInstance = Function.prototype[Symbol.hasInstance];
  for (const outer of SHARED_CLASSES) {
    const inner = Reflect.get(global, outer.name);
    Object.defineProperty(inner, Symbol.hasInstance, {
      value(this: unknown, value: unknown): boolean {
        return isInstance.call(this, value) || (this === inner && value instanceof outer);
      },
    });
  }
  return global;
}

/** The globals in which students' code runs. Making them is slow, so runs take turns with them. */
export class Realm {
  // From Node 20.18 on, globals can be plain properties, which are much quicker to read.
  readonly context: object = createContext(constants?.DONT_CONTEXTIFY);
  readonly global = sharingClasses(runInContext("globalThis", this.context));
  readonly #saved: readonly Saved[];

  /** `code` is all that will run here. Built-ins that it cannot reach need no restoring. */
  constructor(code: string) {
    const names = Object.getOwnPropertyNames(this.global).filter(
      (name) => ALWAYS_SAVED.includes(name) || code.includes(name) || INDIRECT.test(code),
    );
    this.#saved = names
      .map((name) => Reflect.get(this.global, name))
      .flatMap((value) => [value, value?.prototype])
      .filter((each) => each === Object(each))
      .map((object) => ({
        object,
        keys: new Set(Reflect.ownKeys(object)),
        values: valuesOf(object),
      }));
  }

  /** Undoes what a run did to the globals and the built-in classes, and says whether it could. */
  reset(): boolean {
    return this.#saved.every(
      ({ object, keys, values }) =>
        Object.isExtensible(object) &&
        Reflect.ownKeys(object).every(
          (key) => keys.has(key) || Reflect.deleteProperty(object, key),
        ) &&
        values.every(
          ([key, value]) => Object.is(object[key], value) || Reflect.set(object, key, value),
        ),
    );
  }
}
