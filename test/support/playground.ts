import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { newPage } from "./browser";

const site = mkdtempSync(join(tmpdir(), "games-test-"));
const PAGE = `${pathToFileURL(join(site, "playground/index.html"))}`;
afterAll(() => rmSync(site, { recursive: true }));
beforeAll(() => execFileSync(process.execPath, ["docs/playground/build.js", site]));

/** Opens the page at a phone's width. The test fails if the page throws or fetches anything. */
export async function open(query, options = {}) {
  const page = await newPage({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    reducedMotion: "reduce",
    ...options,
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
export const addressOf = (page) => page.evaluate(() => location.href);

/** Replaces a field's text, key by key. */
export async function retype(page, field, text) {
  await page.press(field, "ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

export async function enter(page, field, text) {
  await retype(page, field, text);
  await page.keyboard.press("Enter");
}

/** The number of lines on which an element's text is drawn. */
export const linesOf = (page, selector) =>
  page.$eval(selector, (element) => {
    const range = document.createRange();
    range.selectNode(element.firstChild);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
