import { version } from "../../package.json";
import type { Provenance, Report } from "../grading/report/report";
import { withDoubts } from "../grading/report/score";
import { sha256 } from "../system/cache";
import type { SourceFile } from "../system/work";
import { isStarterFile } from "./assignment/starter-sources";
import type { Submission } from "./download/submission";

const hashOf = (value: unknown): string => `sha256:${sha256(JSON.stringify(value))}`;

/** Adds whose report it is, and how it came about. */
export function labelled(
  report: Report,
  { studentId, platform, late, feedbackFile, doubt }: Submission,
  sources: readonly SourceFile[],
  runtime: Pick<Provenance, "jdk" | "node" | "sandbox">,
): Report {
  const { game, files = [] } = report;
  const ownTexts = sources
    .filter(({ path, text }) => files.includes(path) && !isStarterFile(game, text))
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
      sourceHash: hashOf(sources.map(({ path, text }) => [path, text])),
      contentHash: ownTexts.length === 0 ? "" : hashOf(ownTexts.sort()),
    },
  };
}
