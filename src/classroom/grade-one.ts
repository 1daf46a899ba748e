import { gradeUnbuilt } from "../grading/grade";
import type { Report, Settings } from "../grading/report/report";
import { findJdk } from "../run/java/jdk";
import type { Work } from "../run/work";
import { type Assignment, gradeBest } from "./choose/best-program";
import { nothingIn } from "./choose/remarks";
import type { HandIn } from "./download/hand-in";
import type { Graders } from "./graders";
import { withProvenance } from "./labelled";
import { isOwnTrouble } from "./own-trouble";

export interface Graded {
  readonly report: Report;
  /** Why it is not a grade, if the reason is a missing JDK. */
  readonly jdkError?: Error | undefined;
}

export async function gradeOne(
  graders: Graders,
  settings: Assignment & Settings,
  handIn: HandIn,
): Promise<Graded> {
  const workHash = handIn.hash;
  let jdkError: Error | undefined;
  const grade = async (work: Work): Promise<Report | undefined> => {
    try {
      const { report, runtime } = await graders.grade(settings.game, work, settings);
      return report && withProvenance(report, work.sources, { ...runtime, workHash });
    } catch (error) {
      if (!isOwnTrouble(error) || work.language !== "java" || (await hasJdk())) throw error;
      jdkError = error as Error;
      return notGraded(settings, "The computer that graded this has no JDK", workHash);
    }
  };
  const report =
    (await gradeBest(handIn, settings, grade)) ??
    withProvenance(await gradeUnbuilt(settings.game, nothingIn(handIn), settings), [], {
      jdk: "",
      workHash,
    });
  return { report, jdkError: report.ungraded && jdkError };
}

/** The report on work that the grader did not judge. Work that it never read has no hash. */
export async function notGraded(
  settings: Assignment & Settings,
  reason: string,
  workHash?: string,
): Promise<Report> {
  const build = { files: [], errors: [], obstacle: `${reason}, so this is not a grade.` };
  const report = await gradeUnbuilt(settings.game, build, settings);
  return withProvenance({ ...report, ungraded: true }, [], {
    jdk: "",
    ...(workHash && { workHash }),
  });
}

const hasJdk = (): Promise<boolean> => findJdk().then(Boolean, () => false);
