import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { Game, GameWheel, JavaRandom, WhackAMole } from "../../src/index";
import { describeWithChromium, launch } from "../support/browser";
import { folder, run } from "../support/cli";

/** Opens a fresh build at a phone's width. The test fails if the page throws or fetches anything. */
async function open(query) {
  const site = folder();
  expect(await run(process.execPath, ["docs/playground/build.js", site])).toMatchObject({
    status: 0,
  });
  const browser = await launch();
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    reducedMotion: "reduce",
  });
  const events = [];
  page
    .on("pageerror", (error) => events.push(error))
    .on("request", (request) => events.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(events).toEqual([expect.stringMatching(/^file:/)]);
  });
  await page.goto(`${pathToFileURL(join(site, "playground/index.html"))}?${query}`);
  return page;
}

describeWithChromium("the playground", () => {
  it("plays each game to its end, as the seed in the address says", async () => {
    const page = await open("seed=42");
    await page.press("#wager", "Enter");
    expect(await page.textContent("#dice-text")).toContain(
      "50\nMedium bet.\nRolling the dice!\nYou rolled 3 and 4.",
    );

    const wheel = new GameWheel({ rng: new JavaRandom(42) });
    for (const method of ["scramble", "sort"]) {
      wheel[method]();
      await page.click(`#${method}`);
      expect(await page.textContent("#wheel-text")).toBe(`${wheel}`);
    }
    for (let spins = 0; spins < 3; spins++) await page.click("#spin");
    expect(await page.textContent("#wheel-text")).toBe(Game.format(Game.play(wheel)));
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

    const cells = page.locator("#mole-grid button");
    await cells.first().focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await cells.nth(11).getAttribute("aria-label")).toMatch(
      /^Row 1, column 1: (missed|whacked)/,
    );
    await page.click("#undo");
    const moles = WhackAMole.standard({ rng: new JavaRandom(42) }).moleGrid.flat();
    for (const [cell, symbol] of moles.entries()) if (symbol === "M") await cells.nth(cell).click();
    expect(await page.textContent("#mole-text")).toMatch(
      /attempts left: 40\nYou whacked every mole/,
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it("follows the rules in its odds and its address, and lays played games over them", async () => {
    const page = await open("seed=1&gridDimension=4&moles=2&attempts=12");
    expect(await page.textContent("#mole-chart")).toContain("11/20 55%");
    await page.fill("#big", "6");
    expect(await page.textContent("#dice-summary")).toContain("$2.50");
    expect(page.url()).toContain("?seed=1&big=6&gridDimension=4");
    for (const [game, row, share] of [
      ["dice", "lose", 4 / 9],
      ["wheel", "doubled", 421 / 3456],
      ["mole", "won", 0.55],
    ]) {
      await page.click(`#${game}-simulate`);
      await page.waitForSelector(`#${game}-played:has-text("100,000 games")`);
      const count = await page.textContent(`#${game}-chart tr:has-text("${row}") td:last-child`);
      expect(Math.abs(count.replace(",", "") / 1e5 - share)).toBeLessThan(0.008);
    }
  });

  it("shows the library's messages, and keeps pasted text as text", async () => {
    const page = await open("seed=1");
    for (const [field, text, beside, message] of [
      ["#moles", "101", "#mole-rules-error", "from 1 to 100"],
      ["#wager", "3,5", "#wager-error", "decimal point"],
      ["#seed", "abc", "#seed-error", "seed must be"],
    ]) {
      await page.fill(field, text);
      await page.press(field, "Enter");
      expect(await page.textContent(beside)).toContain(message);
    }
    await page.fill("#output", "<img src=x onerror=alert(1)>");
    expect(await page.textContent("#report")).toMatch(/dice failed.*<img src=x/s);
    expect(await page.locator("img").count()).toBe(0);
  });
});
