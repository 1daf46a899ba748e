import { chromium } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { onPath } from "../../src/os/programs";
import { describeWith } from "./tools";

const executablePath =
  process.env.CHROMIUM ?? [...onPath("chromium"), ...onPath("google-chrome")][0];

export const describeWithChromium = describeWith("Chromium", executablePath);

let browser = null;
afterAll(() => browser?.close());

/** A page that is closed when the test ends. The tests of one file share a browser. */
export async function newPage(options = {}) {
  browser ??= await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  return page;
}
