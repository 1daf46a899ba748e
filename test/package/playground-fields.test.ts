import { expect, it } from "vitest";
import { describeWithChromium } from "../support/browser";
import { addressOf, enter, open, retype } from "../support/playground";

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
    expect(await page.locator(".error:visible").count()).toBe(0);
  });

  it("take a message away with the value that it describes", async () => {
    const page = await open("gridDimension=3&moles=20");
    await enter(page, "#wager", "x");
    await retype(page, "#wager", "5");
    await enter(page, "#gridDimension", "0");
    expect(await page.textContent("#wager-error")).toBe("");
    expect(await page.textContent("#moles-error")).toBe(
      "This waits for “Grid size”. The page still uses 10.",
    );
    await retype(page, "#gridDimension", "0");
    expect(await page.textContent("#gridDimension-error")).toBe("");
    await page.keyboard.press("Tab");
    expect(await page.textContent("#gridDimension-error")).toContain("must be a whole number");
  });

  it("show the value in force when they are left empty", async () => {
    const page = await open("moles=3");
    await retype(page, "#moles", "");
    await page.keyboard.press("Tab");
    expect(await page.inputValue("#moles")).toBe("3");
  });

  it.each([
    [{ gridDimension: "3", moles: "20" }, "gridDimension"],
    [{ mediumFrom: "70", highFrom: "65" }, "mediumFrom"],
  ])("apply nothing of %o when %s is then refused, nor with another rule", async (clash, first) => {
    const page = await open("seed=42");
    await page.click("text=/^Roll$/");
    await page.click("#mole-grid button");
    const games = () => page.locator("#dice-text, #mole-text").allTextContents();
    const before = await games();
    for (const [field, text] of [...Object.entries(clash), [first, "0"]]) {
      await enter(page, `#${field}`, text);
      expect(await page.textContent(`#${field}-error`)).toContain("The page still uses");
      expect(await games()).toEqual(before);
      expect(await addressOf(page)).toMatch(/\?seed=42$/);
    }
    await enter(page, "#big", "6");
    expect(await addressOf(page)).toMatch(/\?seed=42&big=6$/);
  });
});
