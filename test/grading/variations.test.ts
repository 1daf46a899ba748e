import fc from "fast-check";
import { describe, it } from "vitest";
import { judgeModel } from "../support/programs";
import { expectLost } from "../support/reports";
import { FAULTS, inJavaScript, variationsOf } from "../support/variations";

describe.each([
  ["dice", 12],
  ["wheel", 15],
  ["mole", 60],
])("%s, however it talks and reads", (game, numRuns) => {
  it("gets full marks when it is correct", async () => {
    const isFull = async (variation) =>
      expectLost(await judgeModel(game, inJavaScript(game, variation)));
    await fc.assert(fc.asyncProperty(variationsOf(game), isFull), { numRuns });
  });

  it("loses exactly the check that a fault breaks", async () => {
    const faults = fc.constantFrom(...Object.entries(FAULTS[game]));
    const losesOne = async (variation, [check, fault]) =>
      expectLost(await judgeModel(game, [...inJavaScript(game, variation), fault]), check);
    await fc.assert(fc.asyncProperty(variationsOf(game), faults, losesOne), { numRuns });
  });
});
