import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { CHECKS } from "../../src/grading/checks";
import { Game, GameWheel, JavaRandom, WhackAMole } from "../../src/index";
import { describeWithChromium, newPage } from "../support/browser";

const site = mkdtempSync(join(tmpdir(), "games-test-"));
afterAll(() => rmSync(site, { recursive: true }));
beforeAll(() => execFileSync(process.execPath, ["docs/playground/build.js", site]));

/** Opens the page at a phone's width. The test fails if the page throws or fetches anything. */
async function open(query, reducedMotion = "reduce") {
  const page = await newPage({
    viewport: { width: 360, height: 740 },
    reducedMotion,
  });
  const events = [];
  page
    .on("pageerror", (error) => events.push(error))
    .on("request", (request) => events.push(request.url()));
  onTestFinished(() => {
    expect(events).toEqual([expect.stringMatching(/^file:/)]);
  });
  await page.goto(`${pathToFileURL(join(site, "playground/index.html"))}?${query}`);
  return page;
}

/** `page.url()` may lag behind the page. */
const addressOf = (page) => page.evaluate(() => location.href);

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
    expect(await addressOf(page)).toContain("?seed=1&big=6&gridDimension=4");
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

  it("keeps pasted text as text", async () => {
    const page = await open("seed=1");
    await page.fill("#output", "<img src=x onerror=alert(1)>");
    expect(await page.textContent("#report")).toMatch(/dice failed.*<img src=x/s);
    expect(await page.locator("img").count()).toBe(0);
  });
});

describeWithChromium("the playground's fields", () => {
  const retype = async (page, field, text) => {
    await page.fill(field, "");
    await page.locator(field).pressSequentially(text);
  };

  it("take ordinary spellings, and else say beside the field what it may hold", async () => {
    const page = await open("seed=1");
    await page.fill("#highFrom", "1,000");
    await page.fill("#mediumFrom", "$20");
    expect(await addressOf(page)).toContain("mediumFrom=20&highFrom=1000");
    for (const [field, text, message] of [
      ["#big", "abc", "“Big ×” must be a number from 0 to 1,000,000. The page still uses 15."],
      ["#gridDimension", "101", "“Grid size” must be a whole number from 4 to 100"],
      ["#mediumFrom", "2,000", "below 1,000"],
      ["#seed", "1.5", "“Seed” must be a whole number"],
      ["#wager", "3,5", "decimal point"],
    ]) {
      await page.fill(field, text);
      await page.press(field, "Enter");
      expect(await page.textContent(`${field}-error`)).toContain(message);
    }
    expect(await page.innerText("body")).not.toMatch(/rules\.|NaN|bigint/);
  });

  it("go back to the last whole value, and not to a half-typed one", async () => {
    const page = await open("seed=1");
    await retype(page, "#moles", "7");
    await page.press("#moles", "Tab");
    await retype(page, "#moles", "205");
    expect(await page.textContent("#moles-error")).toContain(
      "from 1 to 100, the number of cells. The page still uses 7.",
    );
    expect(await page.textContent("#mole-counters")).toContain("Moles: 7");
    expect(await addressOf(page)).toMatch(/moles=7$/);
  });

  it("keep the rest of a link that has one bad value", async () => {
    const page = await open("seed=42&big=x&moles=3");
    await page.click("text=/^Roll$/");
    expect(await page.textContent("#dice-text")).toContain("You rolled 3 and 4.");
    expect(await addressOf(page)).toMatch(/\?seed=42&moles=3$/);
    expect(await page.textContent("#big-error")).toContain("still uses 15");
  });

  it("follow the address after Back", async () => {
    const page = await open("seed=1");
    await page.fill("#moles", "3");
    await page.click("nav >> text=Wheel");
    await page.fill("#moles", "5");
    await page.goBack();
    await expect.poll(() => page.inputValue("#moles")).toBe("3");
    expect(await addressOf(page)).toMatch(/moles=3$/);
    expect(await page.textContent("#mole-counters")).toContain("Moles: 3");
  });
});

describeWithChromium("the playground's checker", () => {
  it("finds no fault in the page's own texts", async () => {
    const page = await open("seed=3");
    await page.fill("#wager", "$1,000");
    const cell = (index) => `#mole-grid button >> nth=${index}`;
    for (const [game, ...buttons] of [
      ["dice", "text=/^Roll$/"],
      ["mole"],
      ["mole", cell(0), cell(1)],
      ["mole", "#give-up"],
      ["wheel", "#spin"],
      ["wheel", "#spin", "#spin"],
    ]) {
      for (const button of buttons) await page.click(button);
      await page.fill("#output", await page.textContent(`#${game}-text`));
      expect(await page.textContent("#report")).toMatch(
        new RegExp(
          `^No fault found.*cannot judge \\d+ of the ${CHECKS[game].length} checks.*course-games grade ${game}`,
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
});

describeWithChromium("the playground's games", () => {
  it("move through the grid by the usual keys, and start a new game, with every counter in view", async () => {
    const page = await open("seed=3");
    await page.locator('[role="grid"] [role="gridcell"] button').first().focus();
    for (const [key, place] of [
      ["ArrowLeft", "0, column 0"],
      ["End", "0, column 9"],
      ["ArrowRight", "0, column 9"],
      ["ArrowDown", "1, column 9"],
      ["Home", "1, column 0"],
      ["Control+End", "9, column 9"],
      ["PageUp", "0, column 9"],
    ]) {
      await page.keyboard.press(key);
      expect(await page.getAttribute(":focus", "aria-label")).toContain(`Row ${place}`);
    }
    await page.keyboard.press("Space");
    const isCut = (all) => all.some((each) => each.scrollWidth > each.clientWidth);
    expect(await page.$$eval("#mole-text, #mole-counters, #mole-grid", isCut)).toBe(false);
    await page.click("#give-up");
    const first = await page.textContent("#mole-text");
    await page.press("text=New game", "Enter");
    expect(await page.textContent("#mole-counters")).toContain("Attempts: 50");
    await page.click("#give-up");
    expect(await page.textContent("#mole-text")).not.toBe(first);
  });

  it("tell a spin's result only when the wheel stops", async () => {
    const page = await open("seed=42", "no-preference");
    expect(await page.locator("#wheel-slices .index").allTextContents()).toEqual(
      [...Array(20).keys()].map(String),
    );
    const told = await page.evaluate(async () => {
      const text = () =>
        `${document.querySelector("#wheel-spins").textContent} ${document.querySelector("#wheel-summary").textContent}`;
      document.querySelector("#spin").click();
      for (const animation of document.getAnimations()) animation.pause();
      await new Promise((later) => setTimeout(later, 50));
      const during = text();
      for (const animation of document.getAnimations()) animation.finish();
      await new Promise((later) => setTimeout(later, 50));
      return [during, text()];
    });
    expect(told).toEqual([
      expect.stringMatching(/^ From index 0,/),
      expect.stringMatching(/^blue \$800 From index 8,/),
    ]);
  });

  it("play one run for two presses, and never round a chance up to 100%", async () => {
    const runs = [];
    for (const presses of [1, 2]) {
      const page = await open("seed=1&gridDimension=50&moles=1&attempts=2499");
      expect(await page.textContent("#mole-chart")).toContain("2499/2500 99.96%");
      await page.$eval(
        "#wheel-simulate",
        (button, count) => Array.from({ length: count }, () => button.click()),
        presses,
      );
      await page.waitForSelector('#wheel-played:has-text("100,000 games")');
      runs.push(await page.textContent("#wheel-chart"));
    }
    expect(runs[1]).toBe(runs[0]);
  });
});
