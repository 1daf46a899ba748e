import { nameOfCheck } from "../../src/classroom/self-check-text";
import { CHECK_IDS, CHECKS } from "../../src/grading/checks";
import { checksFor } from "../../src/grading/report/rubric";

const onePointEach = (ids) => Object.fromEntries(ids.map((id) => [id, 1]));

/** A rubric that also turns on the checks that are off by default. */
export const EVERY_CHECK = onePointEach(CHECK_IDS);

/** A rubric that turns on the checks in a test's `failed`, `skipped` and `undecided`. */
export function rubricNaming(game, { failed, skipped, undecided }) {
  const names = [failed, skipped, undecided].join(" ").split(" ");
  return onePointEach(
    CHECKS[game].map(({ id }) => id).filter((id) => names.includes(nameOfCheck(id))),
  );
}

/** The default checks that come after this one, as a test's `skipped` lists them. */
export function allAfter(id) {
  const ids = checksFor(id.split("/")[0], {}).map((check) => check.id);
  if (!ids.includes(id)) throw new Error(`No default check is named ${id}.`);
  return ids
    .slice(ids.indexOf(id) + 1)
    .map(nameOfCheck)
    .join(" ");
}
