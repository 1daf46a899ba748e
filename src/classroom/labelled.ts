import { version } from "../../package.json";
import type { Provenance, Report } from "../grading/report/report";
import { withDoubts } from "../grading/report/score";
import { hashOf } from "../os/hash";
import type { SourceFile } from "../run/work";
import type { Submission } from "./download/submission";

/** Adds whose report it is, and what the download says of the work. */
export function labelled(
  report: Report,
  { studentId, platform, upload, late, feedbackFile, doubt }: Submission,
): Report {
  return {
    ...withDoubts(report, doubt ? [doubt] : []),
    ...(studentId !== undefined && { studentId }),
    ...(platform !== undefined && { platform }),
    ...(upload !== undefined && { upload }),
    ...(late !== undefined && { late }),
    ...(feedbackFile !== undefined && { feedbackFile }),
  };
}

/** Adds how a report came about. */
export function withProvenance(
  report: Report,
  sources: readonly SourceFile[],
  facts: Pick<Provenance, "jdk" | "node" | "sandbox" | "workHash">,
): Report {
  const { files = [] } = report;
  const byPath = sources.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const ownTexts = sources
    .filter(({ path, isStarter }) => files.includes(path) && !isStarter)
    .map(({ text }) => text);
  return {
    ...report,
    files,
    provenance: {
      graderVersion: version,
      ...facts,
      sourceHash: hashOf(byPath.map(({ path, text }) => [path, text])),
      contentHash: ownTexts.length === 0 ? "" : hashOf(ownTexts.sort()),
    },
  };
}
