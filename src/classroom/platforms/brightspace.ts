import { groupBy } from "../../grading/group";
import type { Entry } from "../download/entry";
import type { Owner, Owners, Platform } from "./platform";

// From Brightspace's documents. No live site was tried.

export const brightspace: Platform = { ownersOf };

/** As in `101-77 - Ann Lee - Sep 20, 2026 1035 PM/Game.java`, or with `20 September 2026 2235`. */
const FILE_NAME =
  /^(?<studentId>\d+)-\d+ - (?<name>[^/]+?) - (?:(?<dayFirst>\d\d?)\.? )?(?<month>\p{L}{3})[\p{L}.]*(?: (?<day>\d\d?))?,? (?<year>\d{4}),? (?<hour>\d\d?)[_:]?(?<minute>\d\d)(?:\s(?<half>[AP])M)?(?:\/| - |$)(?<path>.*)$/su;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

type Upload = Owner & { readonly upload: number; readonly month: string };

const indexOf = (month: string): number => MONTHS.indexOf(month.toLowerCase());

/** The site's locale puts the day before or after the month. */
function uploadOf(entry: Entry): Upload | undefined {
  const parts = FILE_NAME.exec(entry.path)?.groups ?? {};
  const { studentId, name, path = "" } = parts;
  const { year, month = "", day = parts.dayFirst, hour, minute, half } = parts;
  if (name === undefined || day === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === "P" ? 12 : 0) : Number(hour);
  const index = Math.max(indexOf(month), 0);
  const upload = Date.UTC(Number(year), index, Number(day), hours, Number(minute));
  return { name, studentId, path, upload, month };
}

/** Uploads add to each other, and of files with one name the newest counts. */
function ownersOf(entries: readonly Entry[]): Owners {
  const uploads = entries.map(uploadOf);
  const found = uploads.filter((upload) => upload !== undefined);
  const byFile = groupBy(found, ({ studentId, path }) => `${studentId}/${path}`);
  const byStudent = groupBy(found, ({ studentId }) => studentId);
  const doubts = new Map([...byStudent].map(([id, own]) => [id, unknownOrder(own)]));
  return uploads.map((own) => {
    if (own === undefined) return undefined;
    const versions = byFile.get(`${own.studentId}/${own.path}`) ?? [];
    const isReplaced = versions.some(({ upload }) => upload > own.upload);
    return { ...own, isReplaced, doubt: doubts.get(own.studentId) };
  });
}

/** Uploads in "Sep" and in "Okt" cannot be put in order. */
function unknownOrder(own: readonly Upload[]): string | undefined {
  const unknown = own.find(({ month }) => indexOf(month) < 0)?.month;
  if (unknown === undefined || own.every(({ month }) => month === unknown)) return undefined;
  return `It is not known which upload is the newest, since the month "${unknown}" is not English.`;
}
