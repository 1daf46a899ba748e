import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { EVERY_CHECK } from "../support/checks";
import { cli, folder } from "../support/cli";
import { expectReport } from "../support/reports";
import { describeWithJdk } from "../support/tools";

const passes = (language) => () =>
  it.each(["dice", "wheel", "mole"])("of %s passes every check", async (game) => {
    const rubric = join(folder({ "rubric.json": JSON.stringify(EVERY_CHECK) }), "rubric.json");
    const args = ["grade", game, `examples/${game}`, "--language", language, "--format", "json"];
    const [report] = JSON.parse((await cli([...args, "--rubric", rubric])).stdout);
    expectReport(report);
    expect(report.files[0]).toMatch(language === "java" ? /\.java$/ : /\.ts$/);
  });

describeWithJdk("the Java model", passes("java"));
describe("the TypeScript model", passes("typescript"));
