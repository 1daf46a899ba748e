import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";
import { describeWithChromium, launch } from "../support/browser";
import { run } from "../support/cli";

describeWithChromium("the manual, on a phone", () => {
  const site = mkdtempSync(join(tmpdir(), "games-test-"));
  const errors = [];
  let browser = null;
  let page = null;
  const visit = (name) => page.goto(`${pathToFileURL(join(site, name))}`);

  beforeAll(async () => {
    await run(process.execPath, ["node_modules/typedoc/bin/typedoc", "--out", site]);
    await run(process.execPath, ["docs/playground/build.js", site]);
    browser = await launch();
    page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    page.on("pageerror", (error) => errors.push(error));
  });
  afterAll(async () => {
    await browser.close();
    rmSync(site, { recursive: true });
  });

  it("has no page and no table that runs off the screen", async () => {
    const pages = [
      "index.html",
      ...readdirSync(join(site, "documents")).map((name) => `documents/${name}`),
    ];
    for (const name of pages) {
      await visit(name);
      const edges = await page.$$eval("html, table", (all) =>
        all.map((each) => each.getBoundingClientRect().left + each.scrollWidth),
      );
      expect(Math.max(...edges), name).toBeLessThanOrEqual(360);
    }
  });

  it.each([
    ["GameWheel.sort", /GameWheel\.sort/],
    ["bubblewrap", /Grading programs/],
    ["a:b", /\w/],
  ])("finds %s", async (text, result) => {
    await visit("index.html");
    await page.click("#tsd-search-trigger");
    // The index loads in the background, so the text is typed until it is there.
    const search = async () => {
      await page.fill("#tsd-search-input", text);
      await page.waitForTimeout(500);
      return page.textContent("#tsd-search-results");
    };
    await expect.poll(search, { timeout: 60_000 }).toMatch(result);
    expect(errors).toEqual([]);
  });

  it("opens and closes its menu by keyboard", async () => {
    await visit("index.html");
    for (let tabs = 0; tabs < 9 && !(await page.$("#tsd-toolbar-menu-trigger:focus")); tabs++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".col-sidebar :focus");
    await page.keyboard.press("Escape");
    await page.waitForSelector("html:not(.has-menu) #tsd-toolbar-menu-trigger:focus");
  });

  it("links the checker from its front page", async () => {
    await visit("index.html");
    await page.click("text=open the checker");
    expect(await page.isVisible("#check:target")).toBe(true);
  });
});
