import fc from "fast-check";
import { expect, it } from "vitest";
import { readGradebook } from "../../src/classroom/gradebook/gradebook";
import { handBack } from "../../src/classroom/hand-back";
import { readOverrides } from "../../src/classroom/results/overrides";
import { MAXIMUM, PLATFORMS } from "../support/platforms";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const CHECKS = ["dice/runs", "dice/tier", "dice/roll", "dice/fair"];

/** A hand-in passes this many checks. One that is doubtful needs review for its last. */
const handIn = fc.record({
  passes: fc.nat(4),
  isDoubtful: fc.oneof(...[true, false, false].map(fc.constant)),
});
const who = fc.nat(3);
const byHand = fc.oneof(
  fc.record({ who, mark: fc.integer({ min: 1, max: 19 }).map((mark) => mark + 0.25) }),
  fc.record({ who, quiz: fc.nat(5) }),
  fc.record({ who, isLocked: fc.constant(true) }),
  fc.record({ who, comment: fc.constant("See\nme.") }),
);
const decision = fc.oneof(
  fc.constant(undefined),
  fc.record({ score: fc.record({ points: fc.nat(4) }) }),
  fc.constant({ adjustment: { points: -1 } }),
  fc.constant({ "dice/fair": { points: "full" } }),
);
const round = fc.record({
  before: fc.array(byHand, { maxLength: 2 }),
  /** What the teacher does between the export and the upload. */
  meanwhile: fc.array(byHand, { maxLength: 2 }),
  /** Any of the downloads, in any order. */
  files: fc.shuffledSubarray([0, 1, 2], { minLength: 1 }),
  forgetsOverrides: fc.boolean(),
  comments: fc.boolean(),
});
const term = fc.record({
  kind: fc.constantFrom("canvas", "moodle", "groups"),
  /** A group's number may be a participant's too. */
  groupIds: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 2, maxLength: 2 }),
  downloads: fc.tuple(...Array(3).fill(fc.tuple(...Array(4).fill(fc.option(handIn, { freq: 3 }))))),
  decisions: fc.tuple(...Array(4).fill(decision)),
  rounds: fc.array(round, { minLength: 1, maxLength: 3 }),
});

function reportOn(author, { passes, isDoubtful }, upload, platform) {
  const checks = CHECKS.map((id, index) => ({
    id,
    title: id,
    status: index < passes ? "passed" : "failed",
    points: Number(index < passes),
    maxPoints: 1,
    message: "",
    ...(isDoubtful && index === 3 && { needsReview: true }),
  }));
  return {
    game: "dice",
    submission: author.name,
    studentId: `${author.id}`,
    feedbackFile: platform.feedbackFile(author, upload),
    needsReview: isDoubtful,
    score: passes,
    maxScore: 4,
    checks,
    notes: [],
    provenance: { sourceHash: `${upload}` },
  };
}

/** The mark that the manual promises for these hand-ins, in the order of the files. None if held. */
function finalMark(handIns, decision, hasUploadNumbers) {
  const last = handIns.at(-1);
  if (last === undefined) return undefined;
  if (decision?.score) return (decision.score.points / 4) * MAXIMUM;
  const isDisputed = decision?.["dice/fair"] !== undefined;
  const isOutdone = (other) =>
    other.passes > last.passes ||
    (hasUploadNumbers && other.upload > last.upload && other.passes < last.passes);
  if (handIns.some(isOutdone) || (isDisputed ? handIns.length > 1 : last.isDoubtful)) return;
  const points =
    last.passes + Number(isDisputed && last.passes < 4) - Number(!!decision?.adjustment);
  return (Math.max(points, 0) / 4) * MAXIMUM;
}

function play({ kind, groupIds, downloads, decisions, rounds }, seen) {
  const platform = PLATFORMS[kind === "canvas" ? "canvas" : "moodle"];
  const groups = groupIds.map((id, index) => ({ id, name: ["Red", "Blue"][index] }));
  const students = NAMES.map((name, index) => ({
    id: index + 1,
    name,
    comment: "",
    group: kind === "groups" ? groups[index % 2] : undefined,
  }));
  const authors = kind === "groups" ? groups : students;
  const act = ({ who, ...change }) => Object.assign(students[who], change);

  for (const { before, meanwhile, files, forgetsOverrides, comments } of rounds) {
    before.forEach(act);
    const handInsOf = (index) =>
      files.flatMap((upload) =>
        downloads[upload][index] ? { ...downloads[upload][index], upload } : [],
      );
    const decided = (index) =>
      forgetsOverrides || handInsOf(index).length === 0 ? undefined : decisions[index];
    const request = {
      results: files.map((upload) => ({
        path: `${upload}.json`,
        reports: authors.flatMap((author, index) =>
          downloads[upload][index]
            ? reportOn(author, downloads[upload][index], upload, platform)
            : [],
        ),
      })),
      overrides: readOverrides({
        students: Object.fromEntries(
          authors.flatMap(({ name }, index) => (decided(index) ? [[name, decided(index)]] : [])),
        ),
      }),
      gradebook: readGradebook(platform.export(students), {
        column: kind === "canvas" ? "Lab" : undefined,
        comments: comments && kind !== "canvas" ? "Comments" : undefined,
      }),
    };
    const finalOf = (student) => {
      const index = authors.indexOf(student.group ?? student);
      return finalMark(handInsOf(index), decided(index), kind === "canvas");
    };
    const exported = structuredClone(students);
    const getsMark = (index) =>
      exported[index].mark === undefined &&
      (kind === "canvas" || !exported[index].isLocked) &&
      finalOf(students[index]) !== undefined;

    let result = null;
    try {
      result = handBack({ ...request, feedback: "feedback.zip" });
    } catch (error) {
      expect([kind, error.message]).toEqual(["groups", expect.stringContaining("--comments")]);
      result = { ...handBack(request), feedback: [] };
      seen.add("refused");
    }

    // No file can know of a change to a row that it must itself change.
    const isInUpload = (index) =>
      getsMark(index) ||
      (comments && kind !== "canvas" && exported[index].mark === finalOf(students[index]));
    meanwhile.filter((change) => "quiz" in change || !isInUpload(change.who)).forEach(act);
    const teachers = structuredClone(students);
    if (result.filled.upload) platform.import(students, result.filled.upload);

    for (const [index, student] of students.entries()) {
      const final = finalOf(student);
      const isDropped = kind !== "canvas" && final === 0;
      expect(student.mark).toBe(getsMark(index) && !isDropped ? final : teachers[index].mark);
      expect(student.quiz).toBe(teachers[index].quiz);
      if (!isInUpload(index)) expect(student.comment).toBe(teachers[index].comment);
      if (teachers[index].comment.includes("See")) expect(student.comment).toMatch(/^See\s+me\./);
      if (getsMark(index) && isDropped)
        expect(`${result.filled.warnings}`).toContain(`${student.name} (${student.id}) gets 0`);
      seen.add(getsMark(index) ? "filled" : final === undefined ? "held" : "kept");
    }
    for (const { report, mark } of result.feedback) {
      for (const reader of platform.readersOf(students, report.feedbackFile)) {
        const index = students.indexOf(reader);
        expect((reader.group ?? reader).name).toBe(report.submission);
        expect(mark).toBe(`${finalOf(reader).toFixed(2)} of 20.00`);
        if (!getsMark(index)) expect(exported[index].mark).toBe(finalOf(reader));
        seen.add("feedback");
      }
    }
  }
}

it("after any term, each mark is the teacher's own or that student's final score", () => {
  const seen = new Set();
  fc.assert(
    fc.property(term, (each) => play(each, seen)),
    { numRuns: 500 },
  );
  expect([...seen].sort()).toEqual(["feedback", "filled", "held", "kept", "refused"]);
});
