import { isObject, requireKeys, requireOneOf } from "./validate";

/** Checks a snapshot's version and keys. The caller validates each value. */
export function openSnapshot(snapshot: unknown, keys: readonly string[]): Record<string, unknown> {
  // The version comes first: a newer release's snapshot may well have other keys.
  if (isObject(snapshot)) {
    requireOneOf("snapshot.version", snapshot.version, [1], "invalid-snapshot");
  }
  requireKeys("snapshot", snapshot, ["version", ...keys], "invalid-snapshot");
  return snapshot as Record<string, unknown>;
}
