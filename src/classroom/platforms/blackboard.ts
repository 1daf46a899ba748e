import { buffer } from "node:stream/consumers";
import { groupBy } from "../../grading/group";
import { decode } from "../../os/decode";
import { type Entry, isArchive, isSource, READ_LIMITS } from "../download/entry";
import type { Owner, Owners, Platform } from "./platform";

// From Blackboard's documents. No live site was tried.

export const blackboard: Platform = { ownersOf };

/** As in `Lab 3_ann_attempt_2026-09-01-10-11-12_Game.java`. With `.txt` at the end, it is a receipt. */
const FILE_NAME = /^([^/]+_[^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

interface Attempted {
  readonly entry: Entry;
  /** The assignment's title and the user's name, either of which may hold underscores. */
  readonly head: string;
  readonly upload: number;
  /** Absent for a receipt. */
  readonly path: string | undefined;
}

async function ownersOf(entries: readonly Entry[]): Promise<Owners> {
  const files = entries.flatMap((entry): Attempted[] => {
    const [, head, time = "", path] = FILE_NAME.exec(entry.path) ?? [];
    return head ? [{ entry, head, path, upload: Number(time.replaceAll("-", "")) }] : [];
  });
  const students = [...groupBy(files, ({ head }) => head)];
  const titles = new Map<string, string | undefined>();
  for (const [head, own] of students) titles.set(head, await titleIn(head, own));
  const known = [...new Set(titles.values())].filter((title) => title !== undefined);

  const owners = new Map<Entry, Owner>();
  for (const [head, own] of students) {
    const fitting = known.filter((title) => head.startsWith(`${title}_`));
    const title = titles.get(head) ?? (fitting.length === 1 ? fitting[0] : undefined);
    const name = title === undefined ? head : head.slice(title.length + 1);
    const refusal = `It cannot be told where the user's name starts in ${head}. Keep the .txt receipts in the download.`;
    const { graded, doubt } = attemptToGrade(own);
    for (const { entry, upload, path = "receipt.txt" } of own) {
      const owner = { name, studentId: name, path, upload, doubt, isReplaced: upload !== graded };
      owners.set(entry, title === undefined ? { ...owner, refusal } : owner);
    }
  }
  return entries.map((entry) => owners.get(entry));
}

/** A receipt starts with "Name: Ann Lee (ann_lee)" and "Assignment: Lab 3". */
async function titleIn(head: string, own: readonly Attempted[]): Promise<string | undefined> {
  const parts = head.split("_");
  if (parts.length === 2) return parts[0];
  const receipt = own.find(({ path, entry }) => !path && entry.kind === "file")?.entry;
  if (receipt === undefined || receipt.size > READ_LIMITS.fileBytes) return undefined;
  const [first = "", second = ""] = decode(await receipt.open().then(buffer)).split(/\r?\n/, 2);
  const user = /\(([^()]+)\)\s*$/.exec(first)?.[1];
  if (user && head.endsWith(`_${user}`)) return head.slice(0, -user.length - 1);
  const title = second.slice(second.indexOf(":") + 1).trim();
  return head.startsWith(`${title}_`) ? title : undefined;
}

/** An attempt is a whole submission. The newest that may have a program is graded. */
function attemptToGrade(own: readonly Attempted[]): { graded: number; doubt: string | undefined } {
  const withWork = own.filter(({ path = "" }) => isSource(path) || /\.(?:zip|jar)$/i.test(path));
  const closed = own.filter(({ path = "", entry }) => isArchive(path) || entry.kind === "other");
  const newest = (files: readonly Attempted[]): number =>
    files.reduce((most, { upload }) => Math.max(most, upload), 0);
  const graded = newest(withWork) || newest(closed) || newest(own);
  const newer = closed.find(({ upload }) => upload > graded);
  return { graded, doubt: newer && `A newer attempt has ${newer.path}, which cannot be opened.` };
}
