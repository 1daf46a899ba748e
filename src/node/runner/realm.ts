import { constants, createContext, runInContext } from "node:vm";

const CHANGEABLE = `[globalThis, Math, JSON, Atomics, ...[Object, Array, String, Number, Function, Date, Promise, Map, Set].flatMap((type) => [type, type.prototype])]`;

/** The globals in which students' code runs. Making them is slow, so runs take turns with them. */
export class Realm {
  // From Node 20.18 on, globals can be plain properties, which are much quicker to read.
  readonly context: object = createContext(constants?.DONT_CONTEXTIFY);
  readonly global: typeof globalThis = runInContext("globalThis", this.context);
  readonly #saved = (runInContext(CHANGEABLE, this.context) as object[]).map(
    (object) =>
      [object, Object.getOwnPropertyDescriptors(object) as PropertyDescriptorMap] as const,
  );

  /** Undoes what a run did to the globals and the built-in classes, and says whether it could. */
  reset(): boolean {
    return this.#saved.every(([object, saved]) => {
      const added = Reflect.ownKeys(object).filter((key) => !Object.hasOwn(saved, key));
      const restores = (key: string | symbol): boolean => {
        const [was, is] = [
          saved[key] as PropertyDescriptor,
          Object.getOwnPropertyDescriptor(object, key),
        ];
        return (is && Object.is(is.value, was.value)) || Reflect.defineProperty(object, key, was);
      };
      return (
        Object.isExtensible(object) &&
        added.every((key) => Reflect.deleteProperty(object, key)) &&
        Reflect.ownKeys(saved).every(restores)
      );
    });
  }
}
