import { chromium } from "playwright-core";
import { onPath } from "../../src/system/programs";
import { describeWith } from "./tools";

const executablePath =
  process.env.CHROMIUM ?? [...onPath("chromium"), ...onPath("google-chrome")][0];

export const describeWithChromium = describeWith("Chromium", executablePath);
export const launch = () => chromium.launch({ executablePath, args: ["--disable-quic"] });
