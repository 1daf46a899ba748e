import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "acorn";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/grading/checks";
import { cli, folder, run, under } from "../support/cli";
import { editedTs, model } from "../support/submissions";
import { describeWithJdk } from "../support/tools";
import { zip } from "../support/zips";

const SETTINGS = {
  "mine.json": '{"mole": {"moles": 6}, "dice": {"highFrom": 70}}',
  "points.json": '{"mole/members": 3, "dice/fair": 2}',
};
const BY_SETTINGS = ["--rules", "mine.json", "--rubric", "points.json"];
const EXTENSION = { java: ".java", typescript: ".ts" };

async function starter(game, language, ...flags) {
  const cwd = folder(SETTINGS);
  await cli(["starter", game, "--language", language, "--output", "my lab", ...flags], { cwd });
  return join(cwd, "my lab");
}

const filesOf = (lab) =>
  Object.fromEntries(readdirSync(lab).map((name) => [name, readFileSync(join(lab, name), "utf8")]));

function write(lab, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(lab, name), text);
}

/** Runs the starter's check from another folder. */
const check = (lab, args = [], options = {}) =>
  run(process.execPath, [join(lab, "check.mjs"), ...args], { cwd: folder(), ...options });
const reportOf = async (lab) => JSON.parse((await check(lab, ["--format", "json"])).stdout)[0];

/** Runs the commands of the README that match, one after the other. */
async function follow(lab, pattern, input) {
  const lines = readFileSync(join(lab, "README.md"), "utf8").split("\n");
  const command = lines.filter((line) => pattern.test(line)).join(" && ");
  return run(command, [], { cwd: lab, shell: true, input });
}

/** Stands in for `npm install`. */
const install = (lab) =>
  symlinkSync(resolve("node_modules"), join(lab, "node_modules"), "junction");

function play(lab, language, input) {
  if (language === "java") return follow(lab, /^javac? /, input);
  install(lab);
  return follow(lab, /^npm run play/, input);
}

for (const [language, suite] of [
  ["java", describeWithJdk],
  ["typescript", describe],
]) {
  suite(`a starter in ${language}`, () => {
    it.each(GAMES)("of %s runs as it is, and earns only what it declares", async (game) => {
      const lab = await starter(game, language);
      expect(await play(lab, language)).toMatchObject({ status: 0, stderr: "" });
      const { checks, needsReview } = await reportOf(lab);
      const earned = checks.filter(({ points }) => points > 0).map(({ id }) => id);
      expect(earned).toEqual([`${game}/compiles`, ...(game === "mole" ? ["mole/members"] : [])]);
      expect(needsReview).toBe(false);
      // A check that calls an undeclared member says so.
      expect(JSON.stringify(checks)).not.toContain("not found");

      // The check shows one problem, with its line, on one screen of 80 columns.
      const lines = (await check(lab)).stdout.trimEnd().split("\n");
      expect(lines.flatMap((line) => line.match(/.{1,80}|^$/g)).length).toBeLessThanOrEqual(24);
      expect(lines.slice(0, checks.length).map((line) => /[\w-]+(?=:)/.exec(line)[0])).toEqual(
        checks.map(({ id }) => id.split("/")[1]),
      );
      expect(lines.filter((line) => /where: +in \w+\.\w+:\d+$/.test(line))).toHaveLength(1);
      expect(lines.at(-1)).toBe(`Score: ${earned.length}/${checks.length}`);
    });

    it("gives a wheel that lacks only toString, scramble, sort and play", async () => {
      const lab = await starter("wheel", language);
      const [wheel, game] = ["GameWheel", "Game"].map((name) => name + EXTENSION[language]);
      const solution = model("wheel", EXTENSION[language]);
      const given = filesOf(lab)[wheel].split("  /**\n   * Puts the slices")[0];
      const methods = solution[wheel].slice(solution[wheel].indexOf("  /** Reorders the slices"));
      write(lab, {
        [game]: solution[game],
        [wheel]: (given + methods)
          .replaceAll(": COLORS", ': List.of("black", "red", "blue")')
          .replaceAll("of COLORS", 'of ["black", "red", "blue"]')
          .replace("pile, random", "pile")
          .replace("randomBelow(i + 1)", "Math.floor(Math.random() * (i + 1))")
          .replace("colorAt(i)", `${language === "java" ? "" : "this."}getSlice(i).getColor()`),
      });
      expect(await reportOf(lab)).toMatchObject({ score: 8, needsReview: false, notes: [] });
      expect((await play(lab, language, "show\nplay\n")).stdout).toMatch(
        /19 - Color: red, Prize Amount: \$190\s+Total prize money/,
      );
    });

    it("is graded as if check.mjs were not there, however it is handed in", async () => {
      const lab = await starter("mole", language);
      const whole = { ...filesOf(lab), ...model("mole", EXTENSION[language]) };
      const { "check.mjs": copy, ...own } = whole;
      const other = language === "java" ? "typescript" : "java";
      const canvas = (id, files) => under(`student${id}_10${id}_900${id}_`, files);
      const cwd = folder({
        "class.zip": zip({
          ...canvas(1, own),
          ...canvas(2, { ...own, "check-1.mjs": `\ufeff${copy.replaceAll("\n", "\r\n")}` }),
          ...canvas(3, { "lab.zip": zip(under("lab/", whole)) }),
          ...canvas(4, { "check.mjs": copy, "essay.pdf": "%PDF" }),
          ...canvas(5, { "essay.pdf": "%PDF" }),
        }),
        ...under("moodle/Ann_101_assignsubmission_file/", whole),
      });
      const grade = async (...args) =>
        JSON.parse((await cli(["grade", "mole", "--format", "json", ...args], { cwd })).stdout);
      const [without, renamed, zipped, alone, essay] = await grade("--class", "class.zip");
      const [moodle] = await grade("--class", "moodle", "--language", other);

      const { checks, files, provenance } = without;
      expect(without.score).toBe(13);
      expect(renamed).toMatchObject({ checks, files, provenance, notes: [] });
      expect(moodle).toMatchObject({ checks, files, provenance, notes: [] });
      expect(zipped).toMatchObject({ checks, provenance: { contentHash: provenance.contentHash } });
      expect(alone.checks).toEqual(essay.checks);
    });
  });
}

it("grades a student's own program that is named check.mjs", async () => {
  const program = 'console.log("Enter your wager amount:");';
  const { stdout } = await cli([
    "grade",
    "dice",
    folder({ "check.mjs": program }),
    "--format",
    "json",
  ]);
  expect(JSON.parse(stdout)[0].files).toEqual(["check.mjs"]);
});

it("holds its own game's rules and rubric, and checks by them as grade does", async () => {
  const lab = await starter("mole", "typescript", ...BY_SETTINGS);
  const files = filesOf(lab);
  expect(Object.keys(JSON.parse(files["rules.json"]))).toEqual(["version", "mole"]);
  expect(JSON.parse(files["rubric.json"])).toEqual({ version: 1, "mole/members": 3 });

  // The model solution has ten moles.
  write(lab, model("mole", ".ts"));
  const scratch = folder();
  const own = await check(lab, [], { env: { TMPDIR: scratch, TEMP: scratch } });
  expect(own).toMatchObject({ status: 1, stdout: expect.stringContaining("14/15"), stderr: "" });
  expect(own.stdout).toMatch(/FAIL main-setup: .* with 6 moles.*\n +\w/);
  expect(own.stdout).not.toMatch(/sha256|Rules:/);
  expect(readdirSync(scratch)).toEqual([]);
  expect(readdirSync(lab)).toEqual(Object.keys(files));
});

describe("a student's check", () => {
  const explained = ({ stdout }) => stdout.match(/(?<=^FAIL )[\w-]+(?=:.*\n {5})/gm);

  it("explains the first failure, the one that is named, or all", async () => {
    const lab = await starter("wheel", "typescript");
    expect(explained(await check(lab))).toEqual(["to-string"]);
    expect(explained(await check(lab, ["sort"]))).toEqual(["sort"]);
    expect(explained(await check(lab, ["toString"]))).toEqual(["to-string"]);
    expect(explained(await check(lab, ["--all"]))).toEqual(
      expect.arrayContaining(["to-string", "scramble", "sort", "play-spins"]),
    );
    expect(await check(lab, ["srot"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/No check is named "srot".* scramble-random, sort,/),
    });
  });

  it("has a help for the student", async () => {
    const { stdout } = await check(await starter("dice", "java"), ["--help"]);
    expect(stdout).toMatch(/^Usage: node check.mjs.*--all/s);
    expect(stdout).not.toMatch(/course-games|--class|--rubric|--folder/);
  });

  it("says that Node 12 is too old, in words that Node 12 can read", async () => {
    const lab = await starter("dice", "java");
    const text = readFileSync(join(lab, "check.mjs"), "utf8");
    // Node 12 has the 2019 edition, with import() and import.meta.
    const plain = text.replaceAll("import.meta", "meta").replace(/^import\(/m, "load(");
    const { body } = parse(plain, { ecmaVersion: 2019, sourceType: "module" });
    expect(body.map(({ source }) => source?.value).join()).not.toContain("node:");

    const old =
      'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "12.22.12" })';
    expect(await run(process.execPath, ["--import", old, join(lab, "check.mjs")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("needs Node 20 or later, and you have 12.22.12"),
    });
  });
});

it("has no rules where the game's numbers are the usual ones", async () => {
  expect(readdirSync(await starter("wheel", "java", ...BY_SETTINGS))).not.toContain("rules.json");
});

it("passes npm run check only with the right types", async () => {
  const lab = await starter("dice", "typescript");
  install(lab);
  const solution = model("dice", ".ts")["DiceGame.ts"];
  write(lab, { "DiceGame.ts": solution });
  expect(await follow(lab, /^npm run check/)).toMatchObject({ status: 0 });

  write(lab, { "DiceGame.ts": solution.replace("rollDie(): number", "rollDie(): string") });
  const { status, stdout } = await follow(lab, /^npm run check/);
  expect(status).not.toBe(0);
  expect(stdout).toMatch(/DiceGame\.ts.*error TS/);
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

describe("the student's check", () => {
  it("holds none of the games' classes, no model and no gradebook code", async () => {
    const text = filesOf(await starter("wheel", "java"))["check.mjs"];
    const whole = readFileSync("dist/cli.js", "utf8");
    for (const sign of [
      "_reorderEachColor",
      "placeRandomly",
      "_largestMultiplier",
      "spins[$",
      "Gradebook",
      "handIns.length",
    ]) {
      expect(whole).toContain(sign);
      expect(text.includes(sign), sign).toBe(false);
    }
    for (const game of GAMES) {
      const given = Object.values(filesOf(await starter(game, "java"))).filter(
        (file) => file !== text && file.length < 50_000,
      );
      const own = Object.values(model(game)).flatMap((file) => file.match(/\w[^"\n]{40,}/g) ?? []);
      expect(
        own.filter((code) => text.includes(code) && !given.some((file) => file.includes(code))),
      ).toEqual([]);
    }
  });

  it("needs no sandbox, and names a file in JUnit from where it is run", async () => {
    const lab = await starter("dice", "typescript");
    const { stdout, stderr } = await check(lab, ["--format", "junit"], {
      cwd: join(lab, ".."),
      env: { PATH: "" },
    });
    expect([stderr, stdout]).toEqual(["", expect.stringContaining('file="my lab/DiceGame.ts"')]);
  });

  it("shows the move at which a long game goes wrong, and where it waits, in 40 lines", async () => {
    const lab = await starter("mole", "typescript");
    write(lab, editedTs("mole", [" && game.attemptsLeft > 0", ""]));
    const { stdout } = await check(lab);
    expect(stdout).toMatch(
      /waits for input at WhackAMole.ts:\d+\n.*input.question.*49 moves left out.*grader types/s,
    );
    expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
  });
});
