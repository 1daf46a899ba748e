import { readSync, writeFileSync } from "node:fs";

// The runner's end of what `system/child-process.ts` describes. Reading blocks, so that a program's
// `prompt()` can wait in the middle of its code.

const chunk = Buffer.alloc(2 ** 16);
let unread = Buffer.alloc(0);

/** The next line from the grader. The process ends when the grader does. */
function nextLine(): string {
  while (!unread.includes("\n")) {
    const count = readSync(0, chunk);
    if (count === 0) process.exit();
    unread = Buffer.concat([unread, chunk.subarray(0, count)]);
  }
  const end = unread.indexOf("\n");
  const line = unread.toString("utf8", 0, end);
  unread = unread.subarray(end + 1);
  return line;
}

const token = nextLine();

export const receiveRequest = (): string[] => nextLine().split("\t");

export function sendAnswer(answer: unknown): void {
  writeFileSync(1, `\n${token}${JSON.stringify(answer)}\n`);
}
