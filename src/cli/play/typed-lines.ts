import { TextDecoder } from "node:util";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { CliError } from "../../os/cli-error";

const MAX_LINE = 10_000;

/** The lines of standard input as they arrive. */
export async function* typedLines(): AsyncGenerator<string, void> {
  // With nobody to read the questions, endless input must not keep the game going.
  process.stdout.once("error", () => process.exit());
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/\r\n?|\n/);
    if (lines.some((line) => line.length > MAX_LINE)) {
      throw new CliError(`A line of input may have at most ${MAX_LINE} characters.`);
    }
    unfinished = lines.pop() ?? "";
    // A person who presses Enter alone is waiting for an answer; in a file it is only spacing.
    yield* lines.filter((line) => process.stdin.isTTY || line.trim() !== "");
  }
  if (unfinished.trim() !== "") yield unfinished;
}

/** Leaves the cursor behind the question if a terminal will echo the answer there. */
export function ask(question: string): void {
  process.stdout.write(process.stdin.isTTY && process.stdout.isTTY ? question : `${question}\n`);
}
