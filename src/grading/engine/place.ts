// Which line of the student's code a failure points at.

/** A line of the student's code, as in "Game.java:17". */
export type Place = string;

/** What a Subject knows of the code behind a step. */
export interface Places {
  /** For each line of the output, the statement that printed its first character. */
  readonly printedBy?: readonly (Place | null | undefined)[] | undefined;
  /** After a crash, an exit or a broken limit, the innermost line of the student's code. */
  readonly stoppedAt?: Place | null | undefined;
  /** The line at which a program last waited for input. */
  readonly waitedAt?: Place | null | undefined;
  /** The declaration of the method that the grader called. */
  readonly called?: Place | undefined;
}

/**
 * What a failure's line has to do with it: it printed the wrong output, the program stopped there,
 * it waits there for input, it ended after printing or reading there, or it declares the method that
 * was called.
 */
export type SourceKind = "print" | "stop" | "wait" | "end" | "declaration";

export interface Pointer {
  readonly kind: SourceKind;
  readonly place: Place;
}

/** A carriage return alone also ends a line, as in "Rolling...\rYou rolled 3 and 4." */
export const LINE_END = /\r{0,2}\n|\r/g;

type Printed = Places & { readonly output?: string; readonly ending?: string };

/** The statement that printed a line of the output, counted from 1. Else where the program stands, or the method that was called. */
export function pointerIn(
  { output = "", ending, printedBy, waitedAt, stoppedAt, called }: Printed,
  line = 0,
): Pointer | undefined {
  const ends = output.match(LINE_END)?.slice(0, line - 1) ?? [];
  const printer = ends.length === line - 1 && printedBy?.[ends.join("").split("\n").length - 1];
  if (printer) return { kind: "print", place: printer };
  if (waitedAt && ending === "waiting") return { kind: "wait", place: waitedAt };
  if (waitedAt && stoppedAt) return { kind: "stop", place: stoppedAt };
  if (waitedAt) return { kind: "end", place: printedBy?.findLast(Boolean) ?? waitedAt };
  return called ? { kind: "declaration", place: called } : undefined;
}

/** The `printedBy` of two outputs, of which the later goes on where the earlier stopped. */
export function printersOf(earlier: Printed, later: Printed): Places["printedBy"] {
  const printers = [...(earlier.printedBy ?? [])];
  const shift = (earlier.output ?? "").split("\n").length - 1;
  later.printedBy?.forEach((place, index) => {
    printers[shift + index] ??= place;
  });
  return printers;
}
