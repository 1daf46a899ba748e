import { version } from "../../package.json";
import type { Provenance, Report } from "../grading/report/report";
import { withDoubts } from "../grading/report/score";
import { sha256 } from "../os/cache";
import type { SourceFile } from "../run/work";
import type { Submission } from "./download/submission";

const hashOf = (value: unknown): string => `sha256:${sha256(JSON.stringify(value))}`;

/** Adds whose report it is, and how it came about. */
export function labelled(
  report: Report,
  { studentId, platform, late, feedbackFile, doubt }: Submission,
  sources: readonly SourceFile[],
  runtime: Pick<Provenance, "jdk" | "node" | "sandbox">,
): Report {
  const { files = [] } = report;
  const byPath = sources.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const ownTexts = sources
    .filter(({ path, isStarter }) => files.includes(path) && !isStarter)
    .map(({ text }) => text);
  return {
    ...withDoubts(report, doubt ? [doubt] : []),
    files,
    ...(studentId !== undefined && { studentId }),
    ...(platform !== undefined && { platform }),
    ...(late !== undefined && { late }),
    ...(feedbackFile !== undefined && { feedbackFile }),
    provenance: {
      graderVersion: version,
      ...runtime,
      sourceHash: hashOf(byPath.map(({ path, text }) => [path, text])),
      contentHash: ownTexts.length === 0 ? "" : hashOf(ownTexts.sort()),
    },
  };
}
