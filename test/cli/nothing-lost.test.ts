import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { onPath } from "../../src/os/programs";
import { BIN, cli, folder, run, utf16 } from "../support/cli";
import { edited } from "../support/submissions";
import { describeWithJdk, describeWithSandbox } from "../support/tools";
import { zip } from "../support/zips";

const [, SAVED] = JSON.parse(readFileSync("test/fixtures/reports-v1.json"));
const results = (more) =>
  JSON.stringify([{ ...SAVED, submission: "Zoë", studentId: "101", ...more }]);
const sheet = (name, mark = "") =>
  `Student,ID,Dice (8)\r\nPoints Possible,,${SAVED.maxScore}\r\n${name},101,${mark}\r\n`;
const command = (line, cwd, options) => cli(line.split(" "), { cwd, ...options });
const refused = (text) => ({ status: 2, stderr: expect.stringMatching(text) });

describe("report", () => {
  it.each([
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["UTF-16", utf16],
  ])("makes a file in UTF-8 from a gradebook in %s", async (_name, encode) => {
    const cwd = folder({ "r.json": results(), "g.csv": encode(sheet("Zoë")) });
    await command("report r.json --gradebook g.csv --output filled.csv", cwd);
    expect(readFileSync(join(cwd, "filled.csv"), "utf8")).toBe(
      sheet("Zoë", SAVED.score.toFixed(2)),
    );
  });

  it("keeps a mark, writes no file and gives no feedback, until --replace-marks", async () => {
    const cwd = folder({ "r.json": results(), "g.csv": sheet("Z", "0.01") });
    const line = "report r.json --gradebook g.csv --output up.csv --feedback f.zip";
    expect((await command(line, cwd)).stderr).toContain("Nothing is to change");
    expect(readdirSync(cwd)).toEqual(["g.csv", "r.json"]);
    for (const _ of ["once", "and again"]) {
      expect((await command(`${line} --replace-marks`, cwd)).status).toBe(0);
    }
    expect(readFileSync(join(cwd, "up.csv"), "utf8")).toBe(sheet("Z", "1.00"));
    expect(readdirSync(cwd)).toContain("f.zip");
  });

  it("refuses saved notes that are no text", async () => {
    expect(
      await command("report r.json", folder({ "r.json": results({ notes: [1] }) })),
    ).toMatchObject(refused(/notes.0. must be a string/));
  });

  it.each([80, -1])("refuses a saved score of %i", async (score) => {
    expect(await command("report r.json", folder({ "r.json": results({ score }) }))).toMatchObject(
      refused("score must be from 0 to its maximum"),
    );
  });

  it.runIf(process.platform === "linux")(
    "says so when a redirected stdout is cut short",
    async () => {
      const cwd = folder({ "r.json": results(), "g.csv": sheet("x".repeat(9000)) });
      const line = `ulimit -f 4; "${process.execPath}" "${BIN}" report r.json --gradebook g.csv > filled.csv`;
      expect(await run("sh", ["-c", line], { cwd })).toMatchObject(
        refused("Cannot write to stdout"),
      );
    },
  );
});

it.each([
  ["report r.json --gradebook big", 31, "larger than 8 MB"],
  ["report r.json --gradebook big", 7, "must be one of these"],
  ["check dice big", 9, "at most 100000 lines"],
])("%s refuses %i MB of short lines in a small heap", async (line, megabytes, message) => {
  const cwd = folder({ "r.json": results(), big: "a\n".repeat(megabytes * 2 ** 19) });
  const env = { NODE_OPTIONS: "--max-old-space-size=100" };
  expect(await command(line, cwd, { env })).toMatchObject(refused(message));
});

it.each([
  "class/ann --output class/ann/dice.js",
  "class/a* --save class/ann/dice.js",
  "--class class --output class/ann/dice.js",
  "--class class --feedback class/bo.zip",
  "--class class --feedback class/ann",
])("grade dice %s is refused", async (line) => {
  const files = {
    "class/ann/dice.js": "mine",
    "class/ann/notes.txt": "mine",
    "class/bo.zip": zip({ "dice.js": "" }),
  };
  const cwd = folder(files);
  expect(await command(`grade dice ${line}`, cwd)).toMatchObject(
    refused(/among the work|not empty/),
  );
  for (const [path, content] of Object.entries(files))
    expect(readFileSync(join(cwd, path))).toEqual(Buffer.from(content));
});

it.runIf(process.platform === "linux")("names the remedy where bubblewrap is blocked", async () => {
  const cwd = folder({
    bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1",
    "dice.js": "",
  });
  chmodSync(join(cwd, "bwrap"), 0o755);
  const { stderr } = await command("grade dice dice.js --sandbox", cwd, { env: { PATH: cwd } });
  expect(stderr).toMatch(/uid map: Permission denied.*AppArmor profile: sudo/);
});

describeWithSandbox("a setuid bubblewrap, which refuses --size,", () => {
  it("is a sandbox all the same", async () => {
    const cwd = folder({
      bwrap: `#!/bin/sh\ncase "$*" in *--size*) echo "not permitted in setuid mode" >&2; exit 1 ;; esac\nexec ${onPath("bwrap")[0]} "$@"`,
      "dice.js": "",
    });
    chmodSync(join(cwd, "bwrap"), 0o755);
    const { stdout } = await command("grade dice dice.js --sandbox", cwd, { env: { PATH: cwd } });
    expect(stdout).toContain("sandbox on");
  });
});

describeWithJdk("a correct Java program gets full marks", () => {
  const before = (code) => edited("dice", ["args) {", `args) throws Exception { ${code}`]);

  it.runIf(process.platform === "linux")(
    "though it starts a program that reads its input",
    async () => {
      const starts =
        'if (Math.random() < 0.05) new ProcessBuilder("/bin/sh", "-c", "read x; printf x").inheritIO().start();';
      expect((await command("grade dice .", folder(before(starts)))).stdout).toContain(
        "passed, 8/8",
      );
    },
  );

  it.runIf(process.platform === "linux")("though its JVM is killed once", async () => {
    const mark = join(folder(), "killed");
    const kill = `new ProcessBuilder("/bin/sh", "-c", "kill -9 $PPID").start().waitFor();`;
    const cwd = folder(
      before(`if (Math.random() < 0.05 && new java.io.File("${mark}").createNewFile()) ${kill}`),
    );
    expect((await command("grade dice . --no-sandbox", cwd)).stdout).toMatch(/passed, 8\/8\n/);
    expect(existsSync(mark)).toBe(true);
  });
});

it("refuses to grade in Bun", async () => {
  const env = { NODE_OPTIONS: "--import=data:text/javascript,process.versions.bun='1.3'" };
  expect(await command("grade dice .", folder(), { env })).toMatchObject(refused("needs Node"));
});
