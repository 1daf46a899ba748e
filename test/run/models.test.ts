import { describe, expect, it } from "vitest";
import { cli } from "../support/cli";
import { expectReport } from "../support/reports";
import { describeWithJdk } from "../support/tools";

const passes = (language) => () =>
  it.each(["dice", "wheel", "mole"])("of %s gets full marks", async (game) => {
    const args = ["grade", game, `examples/${game}`, "--language", language, "--format", "json"];
    const [report] = JSON.parse((await cli(args)).stdout);
    expectReport(report);
    expect(report.files[0]).toMatch(language === "java" ? /\.java$/ : /\.ts$/);
  });

describeWithJdk("the Java model", passes("java"));
describe("the TypeScript model", passes("typescript"));
