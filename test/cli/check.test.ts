import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BIN, cli, folder, run, utf16 } from "../support/cli";
import { DICE_SAMPLES, LISTING, MIXED_PLAY, RED_PLAY } from "../support/handout";
import { zip } from "../support/zips";

const RUNS = DICE_SAMPLES.map(
  ({ typed, text }) => `Enter your wager amount: \n${typed}\n${text}\n`,
).join("\n");

it.each([
  ["dice", RUNS],
  ["wheel", `${LISTING}\n${MIXED_PLAY}\n${RED_PLAY}`],
])("passes the handout's %s samples", async (game, input) => {
  expect(await cli(["check", game], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${game} passed`),
    stderr: "",
  });
});

it.each([
  ["dice", "15\n", ["--input", "15"]],
  ["wheel", "", []],
  ["mole", "0 1\n0 7\n3 3\n-1 -1\n", []],
])("passes what course-games %s prints", async (game, typed, flags) => {
  const { stdout } = await cli([game, "--seed", "42"], { input: typed });
  const checked = await cli(["check", game, "-", "--format", "json", ...flags], { input: stdout });
  expect(JSON.parse(checked.stdout)).toMatchObject([{ passed: true, needsReview: false }]);
});

it.each([
  ["UTF-16 from PowerShell", utf16(RUNS.replaceAll("\n", "\r\n"))],
  ["big-endian UTF-16", utf16(RUNS).swap16()],
  [
    "Windows-1252",
    Buffer.from(`\x93Bienvenue \xe0 tous\x94\n${RUNS.replaceAll(" ", "\xa0")}`, "latin1"),
  ],
])("reads %s", async (_name, bytes) => {
  const { stdout } = await cli(["check", "dice", "run.txt", "--format", "json"], {
    cwd: folder({ "run.txt": bytes }),
  });
  expect(JSON.parse(stdout)).toMatchObject([
    { submission: "run.txt", score: 5, needsReview: false },
  ]);
});

it("exits with 1 on a failure, and honours --rubric and --output", async () => {
  const cwd = folder({
    "run.txt": RED_PLAY.replace("820", "410"),
    "rubric.json": utf16('{"wheel/play-total": 4}\r\n'),
  });
  const flags = ["--rubric", "rubric.json", "--output", "out.json", "--format", "json"];
  expect(await cli(["check", "wheel", "run.txt", ...flags], { cwd })).toEqual({
    status: 1,
    stdout: "",
    stderr: "run.txt: wheel failed, 1/5. See out.json.\n",
  });
  expect(JSON.parse(readFileSync(join(cwd, "out.json"), "utf8"))).toMatchObject([
    { score: 1, maxScore: 5 },
  ]);
});

it.each([
  [["absent.txt"], "Cannot read absent.txt: no such file or folder."],
  [["."], "it is a folder"],
  [["work.zip"], "binary file"],
  [["bytes.bin"], "binary file"],
  [["huge.txt"], "larger than 10 MB"],
  [["run.txt", "--rubric", "broken.json"], "broken.json, line 1: A rubric must be plain JSON"],
  [["run.txt", "--rubric", "comma.json"], "comma.json, line 3: A rubric must be plain JSON"],
  [["run.txt", "--input", "5", "--input", "6"], "--input is given twice"],
  [
    ["run.txt", "--rubric", "unknown.json"],
    'unknown.json: The rubric names the unknown check "dice/tiers"',
  ],
  [["run.txt", "--rules", "unknown.json"], "unknown.json: A key of rules"],
  [["run.txt", "--rules", "twice.json"], 'twice.json: "dice" is named twice'],
  [["run.txt", "--input", "3,5"], "decimal point"],
  [["run.txt", "--format", "pdf"], "Allowed choices"],
  [["run.txt", "--output", "absent/out.txt"], "Cannot write absent/out.txt"],
  [["run.txt", "--output", "./run.txt"], "it is also an input"],
])("exits with 2 for %j", async (args, message) => {
  const cwd = folder({
    "run.txt": RUNS,
    "work.zip": zip({ "run.txt": RUNS }),
    "bytes.bin": Buffer.from([0, 1, 2, 3, 200]),
    "huge.txt": Buffer.alloc(10 * 2 ** 20 + 1, "x"),
    "broken.json": "{'dice/tier': 2}",
    "comma.json": '\n{"dice/tier": 2\n"dice/fair": 1}',
    "twice.json": '{"dice": {"a": "}\\"a\\":"}, "mole": {"a": 1}, "d\\u0069ce" : {}}',
    "unknown.json": '{"dice/tiers": 2}',
  });
  expect(await cli(["check", "dice", ...args], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(join(cwd, "run.txt"), "utf8")).toBe(RUNS);
});

it.runIf(process.platform === "linux")("exits with 2 when stdout is full", async () => {
  const { status, stderr } = await run(
    "sh",
    ["-c", `"${process.execPath}" "${BIN}" check wheel >/dev/full`],
    { input: RED_PLAY },
  );
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: "error: Cannot write to stdout: the disk is full.\n",
  });
});
