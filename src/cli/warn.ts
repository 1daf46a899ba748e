import { visibleLine } from "../grading/report/visible";

/** Tells the teacher something on stderr, where it cannot end up in an output. */
export function tell(text: string): void {
  console.error(visibleLine(text));
}

export const warn = (text: string): void => tell(`warning: ${text}`);
