import { expect, it } from "vitest";
import { Game, GameWheel, JavaRandom, WhackAMole } from "../../src/games/index";
import { describeWithChromium } from "../support/browser";
import { addressOf, enter, linesOf, open } from "../support/playground";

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

  it("undoes a new game, and gives back the old one with its misses", async () => {
    const page = await open("seed=42");
    const state = () => page.locator("#mole-grid, #mole-text").allTextContents();
    await page.click("#mole-grid button");
    const before = await state();
    await page.click("#new-game");
    expect(await page.textContent("#mole-grid")).toBe("");
    await page.click("#undo");
    expect(await state()).toEqual(before);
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
    const page = await open("seed=42", { reducedMotion: "no-preference" });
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
    const page = await open("seed=42", { reducedMotion: "no-preference" });
    const wheel = new GameWheel({ rng: new JavaRandom(42) });
    await page.click("#spin");
    for (let games = 0; games < 2; games++) {
      await page.click("#spin", { clickCount: 3 });
      expect(await page.textContent("#wheel-game")).toBe(Game.format(Game.play(wheel)));
    }
    await page.waitForSelector('#wheel-spins:has-text("Next game:")');
  });

  it("give counts that fit the odds, when 100,000 games start during a spin", async () => {
    const page = await open("seed=42", { reducedMotion: "no-preference" });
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

  it("show a chance or an average as 0 only if it is", async () => {
    const page = await open("gridDimension=100&moles=500&attempts=500");
    expect(await page.innerText("#mole-chart")).toMatch(/^game won\s+< 0.0001%/);
    await enter(page, "#attempts", "499");
    expect(await page.innerText("#mole-chart")).toMatch(/^game won\s+0%/);

    const rare = await open("gridDimension=100&moles=1&attempts=1");
    expect(await rare.textContent("#mole-summary")).toContain("whacks less than 0.01 of 1 mole");
  });

  it("give and count the chance of finding one given mole, by that name", async () => {
    const page = await open("seed=1");
    await page.click("#mole-simulate");
    await page.waitForSelector('#mole-played:has-text("100,000 games")');
    expect(await page.innerText("#mole-chart")).toMatch(/a given mole found\s+1.2 50%\s+(49|50),/);
  });

  it("charge one attempt for a double click, and one for coming back to a cell", async () => {
    const page = await open("seed=42");
    const cells = page.locator("#mole-grid button");
    await cells.first().dblclick();
    expect(await page.textContent("#mole-counters")).toContain("Attempts: 49");
    for (const index of [1, 0]) await cells.nth(index).click();
    expect(await page.textContent("#mole-counters")).toContain("Attempts: 47");
  });

  it("stop a long simulation, keep its counts, and can start another", async () => {
    const page = await open("seed=1&gridDimension=100&moles=5000&attempts=10000");
    const stop = page.locator("#mole >> text=/^Stop$/");
    for (let runs = 0; runs < 2; runs++) {
      await page.press("#mole-simulate", "Enter");
      expect(await stop.isVisible()).toBe(true);
      await stop.press("Enter");
      const played = await page.textContent("#mole-played");
      expect(played).toMatch(/ in [\d,]{1,6} games/);
      // A run that went on would play again before this later timer.
      await page.evaluate(() => new Promise((later) => setTimeout(later, 50)));
      expect(await page.textContent("#mole-played")).toBe(played);
      expect(await stop.isVisible()).toBe(false);
      expect(await page.getAttribute(":focus", "id")).toBe("mole-simulate");
    }
  });
});
