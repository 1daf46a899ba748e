import { expect, it } from "vitest";
import { describeWithChromium } from "../support/browser";
import { open, retype } from "../support/playground";

const cell = (index) => `#mole-grid button >> nth=${index}`;

describeWithChromium("the playground, on a phone", () => {
  const CASES = [
    ["#big", "30", "#dice-simulate", "#dice-played", "marks the share"],
    ["#seed", "x", "text=/^Roll$/", "#dice-text", "You rolled 1 and 3."],
    ["#attempts", "30", cell(90), "#mole-counters", "Attempts: 29"],
    ["#gridDimension", "12", cell(90), "#mole-counters", "Attempts: 49"],
    ["#moles", "500", "#mole-rules label >> nth=2", "label:focus-within", "Attempts"],
  ];
  it.each(["tap", "click"].flatMap((press) => CASES.map((each) => [press, ...each])))(
    "acts on the first %s after %s is typed as %s",
    async (press, field, text, target, result, expected) => {
      const page = await open("seed=42");
      await page.click("text=/^Roll$/");
      await retype(page, field, text);
      // The browser keeps the top of the screen still, so what is at the bottom moves.
      await page.locator(target).evaluate((each) => each.scrollIntoView({ block: "end" }));
      await page[press](target, { position: { x: 9, y: 9 } });
      expect(await page.locator(result).allTextContents()).toEqual([
        expect.stringContaining(expected),
      ]);
    },
  );
});
