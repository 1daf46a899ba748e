/**
 * Gives an object a field that comparisons and logs ignore, such as a game's generator. The
 * rest of a game's state is in ordinary fields, because `#private` ones fail behind a proxy.
 */
export function defineNonEnumerable(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true });
}
