import type { Report } from "../../grading/report/report";
import { escapeXml } from "../../grading/report/visible";

/** Moodle exports a comment without its tags and line ends, so ours ends in words of its own. */
const END = "(End of the automatic feedback)";

/** A comment of ours with its tags, as this or an earlier release wrote it. */
const TAGGED = /<pre>(?:Score: |[^\n<]*: (?:dice|wheel|mole) (?:passed|failed), )[^<]*<\/pre>/;
/** The start of one without them, as in "Score: 7 of 8Dice, Ann". */
const START = /Score: [\d.]+ of [\d.]+(?: \([a-z ]+\))?\s*(?:Dice|Prize wheel|Whack-a-mole), /;

/** A Moodle comment with our feedback after the teacher's own words, or in place of earlier feedback. */
export function withFeedback(comment: string, feedback: string, report: Report): string {
  const ours = `<pre>${asHtml(feedback)}\n${END}</pre>`;
  const earlier = TAGGED.exec(comment)?.[0] ?? stripped(comment, report);
  if (earlier && gistOf(earlier) === gistOf(ours)) return comment;
  if (earlier) return comment.replace(earlier, () => ours);
  return comment.trim() === "" ? ours : `${comment}\n${ours}`;
}

/** Earlier releases wrote no END. Their feedback ends with the title of a check. */
function stripped(comment: string, { checks }: Report): string | undefined {
  const start = comment.search(START);
  if (start < 0) return undefined;
  const rest = comment.slice(start);
  const endings = rest.includes(END) ? [END] : checks.map(({ title }) => title);
  const ends = endings
    .filter((ending) => rest.includes(ending))
    .map((ending) => rest.lastIndexOf(ending) + ending.length);
  return rest.slice(0, Math.max(0, ...ends));
}

/** What is the same in a comment and in its export, which lacks tags and may have decoded entities. */
const gistOf = (comment: string): string => comment.replace(/<\/?pre>|&#?\w+;|[^\w.]/g, "");

/** In ASCII, so that it fits a file in any encoding. */
function asHtml(text: string): string {
  return escapeXml(text).replace(/\P{ASCII}/gu, (char) => `&#${char.codePointAt(0)};`);
}
