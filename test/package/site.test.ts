import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { describeWithChromium, newPage } from "../support/browser";
import { run } from "../support/cli";

const site = mkdtempSync(join(tmpdir(), "games-test-"));
beforeAll(async () => {
  const built = await run(process.execPath, ["node_modules/typedoc/bin/typedoc", "--out", site]);
  expect(built).toMatchObject({ status: 0 });
  await run(process.execPath, ["docs/playground/build.js", site]);
});
afterAll(() => rmSync(site, { recursive: true }));

const addressOf = (name) => `${pathToFileURL(join(site, name))}`;

/** Each file's path and text. */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [path, readFileSync(path, "utf8")]);

describe("the site's files", () => {
  it("hold no model solution, nor any eight lines of one", () => {
    // Only the words count, so that highlighting and indentation hide nothing.
    const wordsOf = (text) => text.replace(/<\/?span[^>]*>|<br\/>|&#?\w+;|\W/g, "");
    const passages = filesIn("examples").flatMap(([, text]) => {
      const lines = text.split("\n").map(wordsOf).filter(Boolean);
      return lines.slice(7).map((_, first) => lines.slice(first, first + 8).join(""));
    });
    const leaks = filesIn(site)
      .map(([path, text]) => [path, wordsOf(text)])
      .filter(([, words]) => passages.some((passage) => words.includes(passage)));
    expect(leaks.map(([path]) => path)).toEqual([]);
  });

  it("have no dead link", () => {
    const files = new Map(filesIn(site));
    const links = [...files]
      .filter(([path]) => path.endsWith(".html"))
      .flatMap(([path, html]) =>
        [...html.matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"/g)].map(
          ([, link]) => new URL(link, pathToFileURL(path)),
        ),
      )
      .filter(({ protocol }) => protocol === "file:");
    const leadsSomewhere = (link) =>
      files
        .get(fileURLToPath(link))
        ?.includes(link.hash && ` id="${decodeURIComponent(link.hash.slice(1))}"`);
    expect(links.length).toBeGreaterThan(1000);
    expect(links.filter((link) => !leadsSomewhere(link)).map(String)).toEqual([]);
  });
});

describeWithChromium("the manual, on a phone", () => {
  const errors = [];
  let page = null;
  const viewport = { width: 360, height: 740 };
  const visit = (name) => page.goto(addressOf(name));

  beforeEach(async () => {
    page = await newPage({ viewport });
    page.on("pageerror", (error) => errors.push(error));
  });

  it("has no page or table that scrolls sideways, and breaks no name in a table", async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    // Unpacking the search's index would take most of each page's time.
    await page.route("**/search.js", (route) => route.abort());
    const faults = [];
    for (const [path] of filesIn(site).filter(([path]) => path.endsWith(".html"))) {
      await page.goto(`${pathToFileURL(path)}`);
      // TypeDoc hides a page until its navigation has loaded.
      await page.waitForSelector("h1");
      const found = await page.evaluate(() => [
        ...[...document.querySelectorAll("html, table")]
          .filter((each) => each.scrollWidth > each.clientWidth)
          .map((each) => each.tagName),
        ...[...document.querySelectorAll("table code")]
          .filter((each) => /^[\w/-]+$/.test(each.textContent) && each.getClientRects().length > 1)
          .map((each) => each.textContent),
      ]);
      faults.push(...found.map((fault) => `${path}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });

  it("stacks a wide table's cells under their columns' names, until there is room", async () => {
    await visit("documents/Grading.html");
    const cell = page.locator('table:has(th:text-is("Adapter")) td').nth(1);
    const label = () => cell.evaluate((each) => getComputedStyle(each, "::before").content);
    expect(await label()).toBe('"Adapter"');
    await page.setViewportSize({ width: 1400, height: 800 });
    await expect.poll(label).toBe("none");
  });

  /** Enters the text, and returns the results' addresses. */
  async function search(text) {
    if (await page.isHidden("#tsd-search")) {
      await page.click("#tsd-search-trigger");
      // The index loads in the background, and this line is shown until it is there.
      await page.waitForSelector("#tsd-search-status:empty", { state: "attached" });
    }
    await page.fill("#tsd-search-input", text);
    // The search starts 200 ms after the last key.
    await page.evaluate(() => new Promise((resume) => setTimeout(resume, 215)));
    return page.$$eval("#tsd-search-results a", (all) => all.map(({ href }) => href));
  }

  it("finds each page by its title and each section by its heading, among the first", async () => {
    const places = [];
    for (const name of [
      "index.html",
      ...readdirSync(join(site, "documents")).map((each) => `documents/${each}`),
    ]) {
      await visit(name);
      places.push(
        ...(await page.$$eval(".tsd-typography :is(h1, h2, h3)", (all) =>
          all.map(({ tagName, textContent, id }) => [
            textContent,
            tagName === "H1" ? location.href : `${location.href}#${id}`,
          ]),
        )),
      );
    }
    expect(places.length).toBeGreaterThan(50);
    const missed = [];
    for (const [text, address] of places) {
      // A module, a class or another section may have the same name.
      const namesakes = places.filter(([other]) => other === text).length;
      if (!(await search(text)).slice(0, namesakes + 1).includes(address)) missed.push(text);
    }
    expect(missed).toEqual([]);
  });

  it.each([
    ["GameWheel.sort", /\.GameWheel\.html#sort$/],
    ["Game.play", /\.Game\.html#play$/],
    ["DiceGame.play()", /\.DiceGame\.html#play$/],
    ["wheel", /documents.Wheel/],
    ["rules.json", /documents.(A_|Grading)/],
    ["hand out", /documents.A_/],
    ["inject", /#(chance|rng)$/],
    ["bubblewrap", /documents.Grading_programs/],
    ["saving a game", /documents.Seeds.*#saving-a-game$/],
    ["Whack-a-mole", /documents.Whack-a-mole.html$/],
    ["Wine", /#systems$/],
    ["mole:whack^", /\w/],
  ])("finds the page for %s first", async (text, address) => {
    await visit("index.html");
    expect((await search(text))[0]).toMatch(address);
    expect(errors).toEqual([]);
  });

  it("opens the first result on Enter, however soon it is pressed", async () => {
    await visit("index.html");
    await search("dice");
    await page.fill("#tsd-search-input", "GameWheel.sort");
    await page.keyboard.press("Enter");
    await page.waitForURL(/GameWheel\.html#sort$/);
  });

  it.each(["qqq zzz", "<?>"])("says that nothing was found for %s", async (text) => {
    await visit("index.html");
    expect(await search(text)).toEqual([]);
    expect(await page.innerText("#tsd-search-status")).toBe(`Nothing was found for “${text}”.`);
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

  it("links the manual from the reference", async () => {
    await visit("classes/_course_games.GameWheel.html");
    await page.click("text=saving a game");
    await page.waitForSelector("#saving-a-game:target");
  });

  it.each(["index.html", "documents/Dice.html"])("links both modules from %s", async (name) => {
    for (const module of ["@course/games", "@course/games/grading"]) {
      await visit(name);
      await page.click('.tsd-typography a:text-is("The API reference")');
      await page.waitForLoadState();
      const link = page.locator(`.tsd-member-summary a:text-is("${module}")`);
      expect(await link.count()).toBe(1);
      await link.click();
      await page.waitForSelector(`h1:text-is("Module ${module}")`);
    }
  });

  it("links the checker from its front page", async () => {
    await visit("index.html");
    await page.click("text=open the checker");
    await page.waitForSelector("#check:target");
  });
});
