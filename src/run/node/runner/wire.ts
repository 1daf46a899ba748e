import { readSync, writeFileSync } from "node:fs";

// The runner's end of what `os/child-process.ts` describes. Reading blocks, so that a program's
// `prompt()` can wait in the middle of its code.

let unread = Buffer.alloc(0);

/** The next line from the grader. The process ends when the grader does. */
function nextLine(): string {
  const parts: Buffer[] = [];
  while (!unread.includes("\n")) {
    parts.push(unread);
    const chunk = Buffer.allocUnsafe(2 ** 12);
    unread = chunk.subarray(0, readSync(0, chunk));
    if (unread.length === 0) process.exit();
  }
  const end = unread.indexOf("\n");
  parts.push(unread.subarray(0, end));
  unread = unread.subarray(end + 1);
  return Buffer.concat(parts).toString();
}

const token = nextLine();

export const receiveRequest = (): string[] => nextLine().split("\t");

export function sendAnswer(answer: unknown): void {
  writeFileSync(1, `\n${token}${JSON.stringify(answer)}\n`);
}
