import * as crypto from "node:crypto";
import { JavaRandom } from "../../../games/random/java-random";

/** One of a run's streams. Seeds that are close give JavaRandom like numbers, so each is hashed. */
export function streamOf(purpose: string, seed: number): JavaRandom {
  const hash = crypto.createHash("sha256").update(`${purpose} ${seed}`).digest();
  return new JavaRandom(hash.readUIntBE(0, 6));
}

type Callback<T> = (error: null, value: T) => void;

/** Node's `crypto`, with the run's own numbers. Each real function is called too, to refuse bad arguments. */
export function cryptoFor(chance: JavaRandom) {
  const filled = <T extends ArrayBufferView>(view: T): T => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (const index of bytes.keys()) bytes[index] = chance.nextInt(256);
    return view;
  };
  /** Lets a function take a callback as its last argument, as Node's own do. */
  const orLater =
    <T>(draw: (...args: number[]) => T) =>
    (...args: (number | Callback<T>)[]): T | undefined => {
      const callback = args.find((each) => typeof each === "function");
      const value = draw(...args.filter((each): each is number => each !== callback));
      if (callback === undefined) return value;
      process.nextTick(callback, null, value);
    };

  const getRandomValues = (array: Uint8Array<ArrayBuffer>) => filled(crypto.getRandomValues(array));
  const webcrypto = { getRandomValues, randomUUID: crypto.randomUUID };
  return {
    webcrypto,
    getRandomValues,
    randomBytes: orLater((size = 0) => filled(crypto.randomBytes(size))),
    randomInt: orLater((...bounds) => {
      Reflect.apply(crypto.randomInt, crypto, bounds);
      const [min, max] = (bounds.length === 1 ? [0, ...bounds] : bounds) as [number, number];
      return min + Math.floor(chance.nextDouble() * (max - min));
    }),
  };
}
