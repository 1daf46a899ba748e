import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/grading/checks";
import { cli, folder, run } from "../support/cli";
import { describeWithJdk } from "../support/tools";

const SETTINGS = { "mine.json": '{"mole": {"moles": 6}}', "points.json": '{"mole/members": 3}' };

async function starter(game, language, ...flags) {
  const cwd = folder(SETTINGS);
  await cli(["starter", game, "--language", language, "--output", "lab", ...flags], { cwd });
  return join(cwd, "lab");
}

/** Runs the check command that the starter's own README gives. */
async function check(cwd) {
  const [, command] = /^course-games (.*)/m.exec(readFileSync(join(cwd, "README.md"), "utf8"));
  return JSON.parse((await cli([...command.split(" "), "--format", "json"], { cwd })).stdout)[0];
}

const PLAY = {
  java: (cwd) =>
    run("sh", ["-c", /^javac.*/m.exec(readFileSync(join(cwd, "README.md"), "utf8"))[0]], { cwd }),
  typescript(cwd) {
    symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
    return run("npm", ["run", "--silent", "play"], { cwd });
  },
};

for (const [language, suite] of [
  ["java", describeWithJdk],
  ["typescript", describe],
]) {
  suite(`a starter in ${language}`, () => {
    it.each(GAMES)("of %s runs as it is, and earns only what it declares", async (game) => {
      const cwd = await starter(game, language);
      expect(await PLAY[language](cwd)).toMatchObject({ status: 0, stderr: "" });
      const { checks, needsReview } = await check(cwd);
      const earned = checks.filter(({ points }) => points > 0).map(({ id }) => id);
      expect(earned).toEqual([`${game}/compiles`, ...(game === "mole" ? ["mole/members"] : [])]);
      expect(needsReview).toBe(false);
      // A check that calls an undeclared member says so.
      expect(JSON.stringify(checks)).not.toContain("not found");
    });
  });
}

it("holds the rules and the rubric, and checks by them", async () => {
  const cwd = await starter(
    "mole",
    "typescript",
    "--rules",
    "mine.json",
    "--rubric",
    "points.json",
  );
  expect(await check(cwd)).toMatchObject({ score: 4, maxScore: 15, rules: { mole: { moles: 6 } } });
  const { scripts } = JSON.parse(readFileSync(join(cwd, "package.json")));
  expect(readFileSync(join(cwd, "README.md"), "utf8")).toContain(`\n${scripts.check}\n`);
});

it("writes nothing if a file is in the way", async () => {
  const cwd = folder({ "Game.java": "mine" });
  expect(await cli(["starter", "wheel", "--output", "."], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already has Game.java"),
  });
  expect(readdirSync(cwd)).toEqual(["Game.java"]);
  expect(readFileSync(join(cwd, "Game.java"), "utf8")).toBe("mine");
});
