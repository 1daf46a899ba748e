import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Game, GameWheel, JavaRandom } from "../../src/games/index";
import { CHECKS } from "../../src/grading/checks";
import { describeWithChromium } from "../support/browser";
import { linesOf, open, retype } from "../support/playground";

describeWithChromium("the playground's checker", () => {
  it("finds no fault in the page's own texts", async () => {
    const page = await open("seed=3");
    await page.fill("#wager", "$1,000");
    const cell = (index) => `#mole-grid button >> nth=${index}`;
    for (const [source, ...buttons] of [
      ["dice-text", "text=/^Roll$/"],
      ["mole-text"],
      ["mole-text", cell(0), cell(1)],
      ["mole-text", "#give-up"],
      ["wheel-listing"],
      ["wheel-game", "#spin", "#spin", "#spin"],
    ]) {
      const [game] = source.split("-");
      for (const button of buttons) await page.click(button);
      await page.fill("#output", await page.textContent(`#${source}`));
      expect(await page.textContent("#report")).toMatch(
        new RegExp(
          `^No fault found.*cannot judge \\d+ of the ${CHECKS[game].length} checks.*node check.mjs$`,
          "s",
        ),
      );
    }
  });

  it("gives a hint, numbers the lines, and asks for a wager in the page's words", async () => {
    const page = await open("seed=3");
    expect(await page.textContent("#report")).toContain("paste it");
    const round = "Medium bet.\nYou rolled 3 and 2.\nDraw.\nYou won $50.0";
    await page.fill("#output", `Enter your wager amount:\n${round}`);
    expect(await page.textContent("#line-numbers")).toBe("1\n2\n3\n4\n5");
    expect(await page.textContent("#report")).toContain("Type it into “Dice wager, if not shown”");
    expect(await page.textContent("#report")).not.toMatch(/--input|passed/);
    await page.fill("#typed", "100");
    await page.fill("#output", `Enter your wager amount: 50\n${round}`);
    expect(await page.textContent("#report")).toMatch(
      /^No fault.*the text shows 50, which counts/s,
    );
  });

  it.each([
    ["wheel", `${new GameWheel()}`.replace("red", "blue"), "Index 1 must be red."],
    ["mole", "* * *\n* * *", "No grid was found"],
  ])("gives %s advice on a text that passes no check", async (game, text, advice) => {
    const page = await open("seed=3");
    await page.fill("#output", text);
    expect(await page.inputValue("#game")).toBe(game);
    expect(await page.textContent("#report")).toContain(advice);
  });

  it("shows its numbers, offers to change them, and takes the teacher's link", async () => {
    const grid = Array(8).fill("* * * * * * * *").join("\n");
    const usual = await open("seed=3");
    await usual.fill("#output", grid);
    expect(await usual.textContent("#numbers")).toContain("10 × 10, 10 moles and 50 attempts");
    await usual.click("#report >> text=change the numbers");
    expect(usual.url()).toContain("#mole-rules");

    const [, query] = /index\.html\?(\S+)#check/.exec(readFileSync("docs/a-term.md", "utf8"));
    const linked = await open(query);
    await linked.fill("#output", grid);
    expect(await linked.textContent("#numbers")).toContain("8 × 8, 6 moles and 40 attempts");
    expect(await linked.textContent("#report")).toMatch(/^No fault found/);
  });

  it("shows its report again after Back", async () => {
    const page = await open("seed=3");
    await retype(page, "#output", "Small bet.\nYou rolled 3 and 2.");
    const before = await page.innerText("#check");
    await page.goto("about:blank");
    await page.goBack();
    await expect.poll(() => page.innerText("#check")).toBe(before);
  });

  it("sets a failure apart, and keeps the ^ under its letter", async () => {
    const page = await open("seed=3");
    const wheel = new GameWheel({ rng: new JavaRandom(3) });
    const text = `${wheel}\n${Game.format(Game.play(wheel))}`;
    await page.fill("#output", text.replace("Amount: $4000", "Amound: $4000"));
    const colorOf = (line) => page.$eval(`${line} span`, (each) => getComputedStyle(each).color);
    expect(await colorOf(".failed")).not.toBe(await colorOf(".passed"));

    const lines = (await page.textContent(".failed pre")).split("\n");
    expect(lines.at(-2)[lines.at(-1).indexOf("^")]).toBe("d");
    expect(await linesOf(page, ".failed pre")).toBe(lines.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
