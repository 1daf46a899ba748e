import { expect, it } from "vitest";
import { JavaRandom, WhackAMole } from "../../src/games/index";
import { describeWithChromium } from "../support/browser";
import { open, retype } from "../support/playground";

const PHONE = { viewport: { width: 320, height: 568 } };
const cell = (index) => `#mole-grid button >> nth=${index}`;

/** The texts among these elements' that are whole on the screen, with nothing over their middle. */
const textsInView = (page, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((each) => {
        const { x, y, width, height, bottom } = each.getBoundingClientRect();
        const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
        return y >= 0 && bottom <= innerHeight && each.contains(uppermost);
      })
      .map((each) => each.textContent)
      .join("\n"),
  );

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

  it.each(["", "#check"])("shows a bad link's warnings at '%s', until a tap", async (hash) => {
    const page = await open(`seed=42&big=<b>&moles=500${hash}`, PHONE);
    expect(await textsInView(page, ".error")).toMatch(/“Big ×” must be.*500 moles do not fit/s);
    await page.tap("h1");
    expect(await textsInView(page, ".error")).toBe("");
  });

  it("never leaves the focus under a link's warning", async () => {
    const page = await open("seed=42&big=x", PHONE);
    const isFocusCovered = () =>
      page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
        return !document.activeElement.contains(uppermost);
      });
    for (let presses = 0; presses < 12; presses++) {
      await page.keyboard.press("Tab");
      expect(await isFocusCovered()).toBe(false);
    }
  });

  it.each(["#highFrom", "#big", "#attempts", "#wager"])(
    "keeps %s in its place when it is refused, with its sentence in view at the bottom edge",
    async (field) => {
      const page = await open("seed=42", PHONE);
      const place = () =>
        page.$eval(field, (each) => {
          const { x, y, width } = each.getBoundingClientRect();
          return [x, y + scrollY, width].map(Math.round);
        });
      await retype(page, field, "x");
      await page.$eval(field, (each) => each.scrollIntoView({ block: "end" }));
      const before = await place();
      await page.keyboard.press("Enter");
      expect(await place()).toEqual(before);
      expect(await textsInView(page, `${field}-error`)).toContain("number");
      expect(await page.$eval(field, (each) => each.getBoundingClientRect().y)).toBeGreaterThan(0);
    },
  );

  it("shows what a whack did, wherever the grid is on the screen", async () => {
    const page = await open("seed=42&moles=3", PHONE);
    const game = WhackAMole.standard({ rng: new JavaRandom(42), rules: { moles: 3 } });
    const moles = game.moleGrid.flat().flatMap((symbol, index) => (symbol === "M" ? [index] : []));
    for (const [block, news] of [
      ["end", "Hit!"],
      ["start", "Hit!"],
      ["center", "You win!"],
    ]) {
      const button = page.locator(cell(moles.pop()));
      await button.evaluate((each, block) => each.scrollIntoView({ block }), block);
      await button.tap();
      expect(await textsInView(page, "#mole :is(p, span)")).toContain(news);
    }
  });

  it("cuts off no prize, cell or count", async () => {
    const page = await open("seed=42&big=1000000&attempts=99", PHONE);
    await page.fill("#wager", "123456789012345678901234567890123456789012345");
    for (const button of ["text=/^Roll$/", "#spin", "#spin", "#spin"]) await page.tap(button);
    for (const game of ["dice", "wheel", "mole"]) {
      await page.tap(`#${game}-simulate`);
      await page.waitForSelector(`#${game}-played:has-text("100,000 games")`);
    }
    const cut = await page.$$eval("html, section > *, pre, #mole-grid", (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML),
    );
    expect(cut).toEqual([]);
  });
});
