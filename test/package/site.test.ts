import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { describeWithChromium, newPage } from "../support/browser";
import { run } from "../support/cli";

describeWithChromium("the manual, on a phone", () => {
  const site = mkdtempSync(join(tmpdir(), "games-test-"));
  const errors = [];
  let page = null;
  const viewport = { width: 360, height: 740 };
  const addressOf = (name) => `${pathToFileURL(join(site, name))}`;
  const visit = (name) => page.goto(addressOf(name));

  beforeAll(async () => {
    const built = await run(process.execPath, ["node_modules/typedoc/bin/typedoc", "--out", site]);
    expect(built).toMatchObject({ status: 0 });
    await run(process.execPath, ["docs/playground/build.js", site]);
  });
  beforeEach(async () => {
    page = await newPage({ viewport });
    page.on("pageerror", (error) => errors.push(error));
  });
  afterAll(() => rmSync(site, { recursive: true }));

  it("has no page that runs off the screen, and breaks no name in a table", async () => {
    const documents = readdirSync(join(site, "documents")).map((name) => `documents/${name}`);
    for (const name of ["index.html", ...documents]) {
      await visit(name);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
      const broken = await page.$$eval("table code", (all) =>
        all.filter((each) => each.getClientRects().length > 1).map((each) => each.textContent),
      );
      expect(broken, name).toEqual([]);
    }
  });

  /** Types the text key by key, and returns the first result. */
  async function search(text) {
    await page.click("#tsd-search-trigger");
    // The index loads in the background, and this line is shown until it is there.
    await page.waitForSelector("#tsd-search-status:empty", { state: "attached" });
    await page.keyboard.type(text);
    // The search starts 200 ms after the last key.
    await page.evaluate(() => new Promise((resume) => setTimeout(resume, 300)));
    return page.locator("#tsd-search-results a").first();
  }

  it.each([
    ["GameWheel.sort", /\.GameWheel\.html#sort$/],
    ["Game.play", /\.Game\.html#play$/],
    ["DiceGame.play()", /\.DiceGame\.html#play$/],
    ["wheel", /documents.Wheel/],
    ["rules.json", /documents.(A_|Grading)/],
    ["hand out", /documents.A_/],
    ["bubblewrap", /documents.Grading_programs/],
    ["saving a game", /documents.Seeds/],
    ["mole:whack^", /\w/],
  ])("finds the page for %s first", async (text, address) => {
    await visit("index.html");
    expect(await (await search(text)).getAttribute("href")).toMatch(address);
    expect(errors).toEqual([]);
  });

  it("closes the search for a result on the same page", async () => {
    await visit("classes/_course_games.GameWheel.html");
    await search("GameWheel.sort");
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector("#tsd-search", { state: "hidden" });
    expect(await page.evaluate(() => [location.hash, document.body.style.overflow])).toEqual([
      "#sort",
      "",
    ]);
  });

  it.each([
    ["a narrow window", {}],
    ["a phone", { hasTouch: true, userAgent: "Android" }],
  ])("opens and closes its menu by keyboard, in %s", async (_, device) => {
    const page = await newPage({ viewport, ...device });
    await page.goto(addressOf("documents/Dice.html"));
    const open = async () => {
      await page.press("#tsd-toolbar-menu-trigger", "Enter");
      await page.waitForSelector(".has-menu .col-sidebar :focus");
    };
    await open();
    await page.keyboard.press("Escape");
    await page.waitForSelector("html:not(.has-menu) #tsd-toolbar-menu-trigger:focus");
    await open();
    await page.press('.col-sidebar a[href="#rules"]', "Enter");
    await page.waitForSelector("html:not(.has-menu) #rules:target");
  });

  it("links the reference and the manual to each other", async () => {
    await visit("classes/_course_games.GameWheel.html");
    await page.click("text=saving a game");
    await page.waitForSelector("#saving-a-game:target");
    await page.click("text=The API reference");
    await page.waitForSelector('h1:has-text("Module @course/games")');
  });

  it("links the reference and the checker from its front page", async () => {
    await visit("index.html");
    await page.click(".tsd-typography >> text=/^The API reference$/");
    await page.waitForSelector('h1:has-text("Module @course/games")');
    await visit("index.html");
    await page.click("text=open the checker");
    await page.waitForSelector("#check:target");
  });
});
