// The package's main file loads its parts in a way that cannot be bundled.
import { visit } from "jsonc-parser/lib/esm/main.js";
import { GameError } from "../games/errors";
import { safely } from "../grading/javascript/objects";
import { CliError, reasonOf } from "../os/cli-error";
import { readText } from "../os/read-text";

const HAND_WRITTEN = { maxBytes: 2 ** 20, parse: parseWithUniqueKeys };

/** Reads a JSON file through `read`, and names the file in any error. */
export async function readJson<T>(
  path: string,
  what: string,
  read: (json: unknown) => T,
  { maxBytes, parse } = HAND_WRITTEN,
): Promise<T> {
  const text = (await readText(path, maxBytes)).trimEnd();
  try {
    return read(parse(text.trimStart()));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new CliError(`${path}: ${reasonOf(error)}`);
    throw new CliError(
      `${path}, line ${lineOfError(text)}: ${what} must be plain JSON, with straight double quotes and no comments or trailing commas.`,
    );
  }
}

function lineOfError(text: string): number {
  let first: number | undefined;
  const onError = (_code: unknown, _offset: number, _length: number, line: number): void => {
    first ??= line;
  };
  // Brackets that are nested very deep overflow its stack.
  safely(() => visit(text, { onError }, { disallowComments: true }));
  return (first ?? 0) + 1;
}

/** Of two entries with one key, JSON.parse would drop the first without a word. */
function parseWithUniqueKeys(text: string): unknown {
  const json: unknown = JSON.parse(text);
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(key, _offset, _length, _line, _column, parents) {
      const path = JSON.stringify([...parents(), key]);
      if (seen.has(path)) {
        throw new GameError("invalid-argument", `"${key}" is named twice. Join its two entries.`);
      }
      seen.add(path);
    },
  });
  return json;
}
