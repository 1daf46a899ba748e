import type { Entry } from "../download/entry";
import type { Owner, Owners, Platform } from "./platform";

// From Canvas's source and documents. No live site was tried.

export const canvas: Platform = { ownersOf, isUnmarked: true };

/** As in `anon_aB3xZ_9001_Game.java`. */
const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** As in `_LATE_101_9001_Game.java` or `_101_text.html`: the user's id, and then the file's. */
const AFTER_NAME = /^_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
/** Ids have at least this many digits, except on a new site. */
const USUAL_DIGITS = 3;

/** Every way to read a name as an upload's. A group's name, or the file's own, may hold numbers too. */
function readingsOf({ path: whole, kind }: Entry): Owner[] {
  const read = (name: string, stem: string, match: RegExpExecArray | null): Owner[] => {
    if (match === null) return [];
    const [, late, studentId, file, original, page] = match;
    const upload = file && {
      upload: Number(file),
      feedbackFile: `${stem}_${studentId}_${file}_feedback.txt`,
    };
    return [
      { name, studentId, path: (original ?? page) as string, late: late !== undefined, ...upload },
    ];
  };
  if (kind === "folder" || whole.includes("/")) return [];
  if (ANONYMOUS.test(whole)) return read("anon", "anon", ANONYMOUS.exec(whole));
  const readings = [...whole.matchAll(/_/g)].flatMap(({ index }) => {
    const name = whole.slice(0, index);
    return /_late$/i.test(name) ? [] : read(name, name, AFTER_NAME.exec(whole.slice(index)));
  });
  const marked = readings.filter(({ late }) => late);
  return marked.length > 0 ? marked.slice(0, 1) : readings;
}

const shorterId = ({ studentId = "", upload }: Owner): number =>
  Math.min(USUAL_DIGITS, studentId.length, upload === undefined ? Infinity : `${upload}`.length);

/**
 * `team_1_201_9001_A.java` may be from user 201 of "team_1", or from user 1 of "team". Another file
 * of the same student tells which, and else the first reading whose numbers are as long as ids.
 */
function ownersOf(entries: readonly Entry[]): Owners {
  const readings = entries.map(readingsOf);
  const whose = ({ name, studentId }: Owner): string => `${name}/${studentId}`;
  const sure = new Set(readings.flatMap((each) => (each.length === 1 ? each.map(whose) : [])));
  return readings.map((each, index) => {
    const known = each.find((owner) => sure.has(whose(owner)));
    const [best, next] = each.toSorted((a, b) => shorterId(b) - shorterId(a));
    if (known || !best || !next) return known;
    if (shorterId(best) === USUAL_DIGITS || shorterId(best) > shorterId(next)) return best;
    const refusal = `${entries[index]?.path} may be from user ${best.studentId} or ${next.studentId}. Take the other numbers out of its name.`;
    return { ...best, refusal };
  });
}
