import { spawnSync } from "node:child_process";
import { describe, expect, it, vi } from "vitest";
import { version } from "../../package.json";
import answers from "../fixtures/java-oracle/answers.json";
import { BIN, cli, folder, start, utf16 } from "../support/cli";
import { LISTING } from "../support/handout";

const { moles } = answers.seeds.find(({ seed }) => seed === "42");
const ROUND =
  "Enter your wager amount: \nMedium bet.\nRolling the dice!\nYou rolled 3 and 4.\nYou lose.\nYou won $0.0\n";

describe("dice", () => {
  it.each(["50", "\n $50 \r\n", "\ufeff50\r", utf16("50\r\n"), utf16("50\r\n").swap16()])(
    "prints the handout's text and nothing else (%#)",
    async (input) => {
      expect(await cli(["dice", "--seed", "42"], { input })).toEqual({
        status: 0,
        stdout: ROUND,
        stderr: "",
      });
    },
  );

  it.each([
    ["fifty\n50\n", /"fifty"/],
    ["3,5", /decimal point/],
    ["", /ended before a wager/],
    ["9".repeat(1e6), /at most 10000/],
  ])("exits with 2 on unreadable piped input (%#)", async (input, message) => {
    expect(await cli(["dice"], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it("ends without waiting for the pipe to close", async () => {
    const { child, done } = start(process.execPath, [BIN, "dice", "--seed", "42"], { input: null });
    child.stdin.write("50\n");
    expect((await done).stdout).toBe(ROUND);
  });
});

describe("wheel", () => {
  it("plays one game", async () => {
    expect((await cli(["wheel", "--seed", "1"])).stdout).toBe(`Total prize money: $14800
Spin 1 - Color: black, Prize Amount: $10000
Spin 2 - Color: black, Prize Amount: $4000
Spin 3 - Color: blue, Prize Amount: $800
`);
  });

  it("lists, scrambles and sorts", async () => {
    const prizes = async (...flags) =>
      (await cli(["wheel", "--show", ...flags])).stdout.match(/\d+$/gm).map(Number);
    const java = answers.seeds.find(({ seed }) => seed === "-9223372036854775808");
    const rising = [...Array(20).keys()];
    expect((await cli(["wheel", "--show"])).stdout).toBe(`${LISTING}\n`);
    expect(await prizes("--scramble", "--seed", java.seed)).toEqual(java.scrambled);
    expect(await prizes("--sort", "--scramble", "--prizes", `{${rising.join(", ")}}`)).toEqual(
      rising,
    );
  });
});

describe("mole", () => {
  const play = (input) => cli(["mole", "--seed", "42"], { input });

  it("announces the attempts and ends on a win", async () => {
    const { stdout, status } = await play(
      moles.map((cell) => `${Math.floor(cell / 10)}\n${cell % 10}\n`).join(""),
    );
    expect(stdout).toMatch(/^You have 50 attempts/);
    expect(stdout).toMatch(
      /Score: 10, moles left: 0, attempts left: 40\nYou whacked every mole. You win!\n$/,
    );
    expect(stdout).not.toContain("M");
    expect(status).toBe(0);
  });

  it("ends on the last attempt", async () => {
    const { stdout } = await play("0 0\n".repeat(60));
    expect(stdout.match(/attempts left: /g)).toHaveLength(50);
    expect(stdout).toMatch(/Game over.\n$/);
  });

  it("shows the whole grid on -1, -1", async () => {
    const cells = (await play("-1, -1\n")).stdout.split("You gave up.\n")[1].match(/\S/g);
    expect([...cells.keys()].filter((index) => cells[index] === "M")).toEqual(moles);
  });

  it("charges nothing for an unreadable line, and ends with the input", async () => {
    expect(await play("what\n0 0\n")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("attempts left: 49"),
      stderr: expect.stringContaining('"what"'),
    });
  });
});

// util-linux's `script` lends the command a terminal.
const hasScript = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;
describe.runIf(hasScript)("on a terminal", () => {
  async function typeAt(command, dialogue) {
    const shell = `"${process.execPath}" "${BIN}" ${command} --seed 42`;
    const { child, output, done } = start("script", ["-qec", shell, "/dev/null"], { input: null });
    for (const [cue, keys] of dialogue) {
      await vi.waitUntil(() => output.stdout.includes(cue), { timeout: 60_000 });
      child.stdin.write(keys);
    }
    return done;
  }

  it("dice asks again after unreadable input", async () => {
    const { status, stdout } = await typeAt("dice", [
      ["amount:", "lots\n"],
      ['"lots"', "50\n"],
    ]);
    expect(stdout).toContain("You rolled 3 and 4.");
    expect(status).toBe(0);
  });

  it("mole marks the cells that were tried", async () => {
    const { stdout } = await typeAt("mole", [
      ["column:", "0 0\n"],
      ["You missed.", "\x04"],
    ]);
    expect(stdout).toContain("\n0 . * * * * * * * * *\r\n");
  });

  it("mole numbers the grid, and Ctrl-D ends it quietly", async () => {
    const { status, stdout } = await typeAt("mole", [["column:", "\x04"]]);
    expect(stdout).toContain("  0 1 2 3 4 5 6 7 8 9\r\n0 * * * * * * * * * *\r\n");
    expect(status).toBe(0);
  });
});

it("prints its version, and help with examples", async () => {
  expect(await cli(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await cli(["wheel", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples:"),
  });
});

it.each([
  [[], /Usage:/],
  [["poker"], /unknown command/],
  [["wheel", "extra"], /too many arguments/],
  [["wheel", "--seed", "1.5"], /whole number/],
  [["wheel", "--seed", "9223372036854775808"], /Java long/],
  [["wheel", "--prizes", "1,2"], /array of 20/],
  [["wheel", "--prizes", "1,,2"], /"" is not a whole number/],
])("exits with 2 and no stack trace for %j", async (args, message) => {
  const { status, stdout, stderr } = await cli(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it("ends quietly when its reader goes away", async () => {
  const { child, done } = start(process.execPath, [BIN, "mole"], { input: "0 0\n".repeat(50) });
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
});

it("plays by the rules in a file", async () => {
  const cwd = folder({
    "r.json": '{"dice": {"highFrom": 20}, "mole": {"gridDimension": 2, "moles": 4}}',
  });
  const play = async (game, input) =>
    (await cli([game, "--rules", "r.json"], { cwd, input })).stdout;
  expect(await play("dice", "20\n")).toContain("High roller.");
  expect(await play("mole", "-1 -1\n")).toMatch(/whack 4 moles.*M M\nM M\n$/s);
});

it('says "1 mole" and "1 attempt"', async () => {
  const cwd = folder({ "rules.json": '{"mole": {"moles": 1, "attempts": 1}}' });
  const { stdout } = await cli(["mole", "--rules", "rules.json"], { cwd, input: "-1 -1\n" });
  expect(stdout).toContain("You have 1 attempt to whack 1 mole.");
});
