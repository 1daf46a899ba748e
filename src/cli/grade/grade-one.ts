import { createHash } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../../package.json";
import { buildVerdicts } from "../../grading/build";
import { checksOf, type GameName } from "../../grading/checks";
import { judgeDiceRecording } from "../../grading/dice/recording";
import { judgeMoleRecording } from "../../grading/mole/recording";
import { buildReport, type Report } from "../../grading/report";
import type { Rubric } from "../../grading/rubric";
import { type Findings, forAll, undecided } from "../../grading/verdict";
import { judgeWheelRecording } from "../../grading/wheel/recording";
import type { LazyJvm } from "../java/lazy-jvm";
import { Probe } from "../java/probe";
import { Project } from "../java/project";
import type { SourceFile } from "../java/source";
import { removeFolder, type Workshop } from "../java/workshop";
import { recordDice } from "../record/dice";
import { recordMole } from "../record/mole";
import { recordWheel } from "../record/wheel";
import { readSources } from "../submissions/sources";
import type { Submission } from "../submissions/submission";
import { reasonOf, UsageError } from "../usage-error";

/** Record, then judge. */
const GRADERS: Readonly<Record<GameName, (probe: Probe, project: Project) => Promise<Findings>>> = {
  dice: async (probe, project) => judgeDiceRecording(await recordDice(probe, project)),
  wheel: async (probe, project) => judgeWheelRecording(await recordWheel(probe, project)),
  mole: async (probe, project) => judgeMoleRecording(await recordMole(probe, project)),
};

export async function gradeOne(
  workshop: Workshop,
  game: GameName,
  submission: Submission,
  rubric: Rubric,
  compiler?: LazyJvm,
): Promise<Report> {
  const folder = mkdtempSync(join(workshop.folder, "run-"));
  let probe: Probe | undefined;
  try {
    const { files, notes, unreadable } = await readSources(submission, folder);
    const project = new Project(files, [...notes]);
    let findings: Findings = {
      verdicts: buildVerdicts(game, { files: [], errors: [], unreadable }),
      notes: [],
    };
    if (unreadable === undefined) {
      probe = new Probe(workshop, folder, compiler);
      findings = await GRADERS[game](probe, project).catch((error) =>
        leaveToPerson(workshop, game, error),
      );
    }
    const { name, studentId } = submission;
    return {
      ...buildReport(
        game,
        name,
        { ...findings, notes: [...project.notes, ...findings.notes] },
        rubric,
      ),
      ...(studentId !== undefined && { studentId }),
      provenance: { graderVersion: version, jdk: workshop.jdk.version, sourceHash: hashOf(files) },
    };
  } finally {
    await probe?.close();
    removeFolder(folder);
  }
}

/** A submission that the grader cannot cope with must not fail, nor stop the rest of the class. */
function leaveToPerson({ signal }: Workshop, game: GameName, error: unknown): Findings {
  if (signal.aborted || error instanceof UsageError) throw error;
  const verdict = undecided(`The grader itself failed (${reasonOf(error)}). Grade this by hand.`);
  return { verdicts: forAll(checksOf(game), verdict), notes: [] };
}

function hashOf(files: readonly SourceFile[]): string {
  const pairs = JSON.stringify(files.map(({ path, text }) => [path, text]));
  return `sha256:${createHash("sha256").update(pairs).digest("hex")}`;
}
