import { expect, it } from "vitest";
import { judgeRandomness, judgeScramble, judgeSort } from "../../src/grading/wheel/order-judges";
import { GameWheel, JavaRandom } from "../../src/index";

// What no small edit of the model solution brings about on demand.

function scramble(seed) {
  const wheel = new GameWheel({ rng: new JavaRandom(seed) });
  const before = wheel.slices;
  wheel.scramble();
  return {
    input: "scramble()",
    output: "",
    ending: "returned",
    detail: "",
    before,
    after: wheel.slices,
  };
}

const scrambles = (length) => Array.from({ length }, (_, seed) => scramble(seed));

it.each(["before", "after"])("asks for review if the slices %s a call cannot be read", (when) => {
  const calls = scrambles(24).map((call) => ({ ...call, [when]: undefined }));
  for (const judge of [judgeScramble, judgeRandomness, judgeSort]) {
    expect(judge(calls)).toEqual({
      status: "undecided",
      message: expect.stringContaining("slices could not be found"),
    });
  }
});

it("needs twelve fresh wheels to judge their chance", () => {
  expect(judgeRandomness(scrambles(12)).status).toBe("passed");
  expect(judgeRandomness(scrambles(11))).toEqual({
    status: "undecided",
    message: expect.stringContaining("Too few wheels"),
  });
});

it("charges a crash that leaves too few wheels to scramble alone", () => {
  const calls = [...scrambles(11), { ...scramble(11), ending: "threw" }];
  expect(judgeScramble(calls).status).toBe("failed");
  expect(judgeRandomness(calls).message).toContain("until wheel/scramble passes");
});

it("lets a scramble now and then move nothing", () => {
  const call = scramble(0);
  expect(judgeScramble([{ ...call, after: call.before }, call]).status).toBe("passed");
});

it("gives no credit for sorting a wheel that was in order", () => {
  const wheel = new GameWheel();
  wheel.sort();
  expect(judgeSort([{ ...scramble(0), before: wheel.slices, after: wheel.slices }]).status).toBe(
    "skipped",
  );
});
