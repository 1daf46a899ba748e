import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { CHECKS } from "../../src/grading/checks";
import { Game, GameWheel, JavaRandom, WhackAMole } from "../../src/index";
import { describeWithChromium, newPage } from "../support/browser";
import { cli, folder } from "../support/cli";
import { model } from "../support/submissions";

const site = mkdtempSync(join(tmpdir(), "games-test-"));
const PAGE = `${pathToFileURL(join(site, "playground/index.html"))}`;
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
    expect(events.filter((event) => !`${event}`.startsWith(PAGE))).toEqual([]);
  });
  await page.goto(`${PAGE}?${query}`);
  return page;
}

/** `page.url()` may lag behind the page. */
const addressOf = (page) => page.evaluate(() => location.href);

/** Replaces a field's text, key by key. */
async function retype(page, field, text) {
  await page.press(field, "ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

async function enter(page, field, text) {
  await retype(page, field, text);
  await page.keyboard.press("Enter");
}

/** The number of lines on which an element's text is drawn. */
const linesOf = (page, selector) =>
  page.$eval(selector, (element) => {
    const range = document.createRange();
    range.selectNode(element.firstChild);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });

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
      expect(await page.textContent("#wheel-listing")).toBe(`${wheel}`);
    }
    for (let spins = 0; spins < 3; spins++) await page.click("#spin");
    expect(await page.textContent("#wheel-game")).toBe(Game.format(Game.play(wheel)));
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
    await enter(page, "#big", "6");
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
    expect(await page.textContent("#report")).toMatch(
      /dice game, this text has a fault.*<img src=x/s,
    );
    expect(await page.locator("img").count()).toBe(0);
  });
});

describeWithChromium("the playground's fields", () => {
  it("take ordinary spellings, and else say beside the field what it may hold", async () => {
    const page = await open("seed=1");
    await enter(page, "#highFrom", "1,000");
    await enter(page, "#mediumFrom", "$20");
    expect(await addressOf(page)).toContain("mediumFrom=20&highFrom=1000");
    for (const [field, text, message] of [
      ["#big", "abc", "“Big ×” must be a number from 0 to 1,000,000. The page still uses 15."],
      ["#gridDimension", "101", "“Grid size” must be a whole number from 1 to 100"],
      ["#mediumFrom", "2,000", "(from 1,000) must start above medium bets (from 2,000)"],
      ["#wager", "3,5", "decimal point"],
    ]) {
      await enter(page, field, text);
      expect(await page.textContent(`${field}-error`)).toContain(message);
    }
    expect(await page.innerText("body")).not.toMatch(/rules\.|NaN|bigint/);
  });

  it.each([
    ["#moles", "500", "500 moles do not fit on a grid of 10 × 10. The page still uses 10."],
    ["#seed", "1.5", "“Seed” must be a whole number of up to 18 digits. The page still uses 7."],
  ])("leave the games alone while %s is typed as %s, and refuse it", async (field, text, why) => {
    const page = await open("seed=7");
    await page.click("#mole-grid button");
    await enter(page, field, text);
    expect(await page.textContent(`${field}-error`)).toBe(why);
    expect(await page.textContent("#mole-counters")).toContain("Attempts: 49");
    expect(await addressOf(page)).toMatch(/\?seed=7$/);
  });

  it("keep the rest of a link that has one bad value", async () => {
    const page = await open("seed=42&big=x&moles=3");
    await page.click("text=/^Roll$/");
    expect(await page.textContent("#dice-text")).toContain("You rolled 3 and 4.");
    expect(await addressOf(page)).toMatch(/\?seed=42&moles=3$/);
    expect(await page.textContent("#big-error")).toContain("still uses 15");
  });

  it("keep a rule and the game after Back from a section", async () => {
    const page = await open("seed=1");
    await page.click("nav >> text=Whack-a-mole");
    await enter(page, "#moles", "5");
    await page.click("#mole-grid button");
    await page.goBack();
    await expect.poll(() => addressOf(page)).toMatch(/\?seed=1&moles=5$/);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    expect(await page.inputValue("#moles")).toBe("5");
    expect(await page.textContent("#mole-counters")).toMatch(/Moles: [45] · Attempts: 49/);
  });

  it("keep the refusal of a link's value after a jump to a section", async () => {
    const page = await open("moles=500");
    await page.click("nav >> text=Whack-a-mole");
    await page.waitForSelector("#mole:target");
    expect(await page.textContent("#moles-error")).toContain("500 moles do not fit");
  });

  it("name a clash, and apply both values once either is mended", async () => {
    const page = await open("gridDimension=3&moles=20");
    for (const error of ["#gridDimension-error", "#moles-error"]) {
      expect(await page.textContent(error)).toContain("20 moles do not fit on a grid of 3 × 3.");
    }
    await enter(page, "#moles", "4");
    expect(await page.locator("#mole-grid button").count()).toBe(9);
    expect(await page.locator(".error:not(:empty)").count()).toBe(0);
  });

  it("show the value in force when they are left empty", async () => {
    const page = await open("moles=3");
    await retype(page, "#moles", "");
    await page.keyboard.press("Tab");
    expect(await page.inputValue("#moles")).toBe("3");
  });
});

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
          `^No fault found.*cannot judge \\d+ of the ${CHECKS[game].length} checks.*node check.mjs.*course-games grade ${game}`,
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

  it("gives a command by which a program with the changed rules passes", async () => {
    const page = await open("seed=3&attempts=30");
    await page.fill("#output", await page.textContent("#mole-text"));
    const [rules, command] = await page.locator("#report > pre").allTextContents();
    const source = model("mole", ".ts")["WhackAMole.ts"].replace(/\b50\b/g, "30");
    const cwd = folder({ "WhackAMole.ts": source, "rules.json": rules });
    const [, ...args] = command.split(" ");
    expect(await cli(args, { cwd })).toMatchObject({ status: 0 });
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

  it("tell each game's total, however soon the next spin follows", async () => {
    const page = await open("seed=42", "no-preference");
    const wheel = new GameWheel({ rng: new JavaRandom(42) });
    await page.click("#spin");
    for (let games = 0; games < 2; games++) {
      await page.click("#spin", { clickCount: 3 });
      expect(await page.textContent("#wheel-game")).toBe(Game.format(Game.play(wheel)));
    }
    await page.waitForSelector('#wheel-spins:has-text("Next game:")');
  });

  it("give counts that fit the odds, when 100,000 games start during a spin", async () => {
    const page = await open("seed=42", "no-preference");
    await page.evaluate(() => {
      for (const id of ["spin", "wheel-simulate"]) document.getElementById(id).click();
    });
    await page.waitForSelector('#wheel-played:has-text("100,000 games")');
    const rows = await page.locator("#wheel-chart tr").allInnerTexts();
    expect(rows[8]).toMatch(/^index 8\s+0%\s+0$/);
    for (const row of rows) {
      const [percent, count] = row.split(/\s+/).slice(-2);
      expect(Math.abs(count.replace(",", "") / 1000 - Number.parseFloat(percent))).toBeLessThan(
        0.5,
      );
    }
  });

  it("keep each row of a wide grid's text on one line", async () => {
    const page = await open("gridDimension=20");
    expect(await linesOf(page, "#mole-text")).toBe(20);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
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
