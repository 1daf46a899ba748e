import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, cli, folder, start } from "../support/cli";
import { describeWithJdk, describeWithSandbox } from "../support/tools";

const program = (body) => `import java.nio.file.*;
public class DiceGame {
  interface Act { void run() throws Exception; }
  static String can(String name, Act act) { try { act.run(); return name + " "; } catch (Exception refused) { return ""; } }
  public static void main(String[] args) throws Exception { ${body} }
}`;

function commandLineOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    return "";
  }
}

describeWithSandbox("the sandbox", () => {
  it("lets code write to its own folder only, and reach no classmate and no network", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close());
    const other = folder({ "Classmate.java": "mine" });
    // This error ends the grading after three runs, and its message shows in the report.
    const cwd = folder({
      "DiceGame.java": program(`throw new OutOfMemoryError("can: "
        + can("scratch", () -> Files.writeString(Path.of("own.txt"), "x"))
        + can("read", () -> Files.readString(Path.of("${other}/Classmate.java")))
        + can("write", () -> Files.writeString(Path.of("${other}/Classmate.java"), "yours"))
        + can("probe", () -> Files.writeString(Path.of("../probe/extra.txt"), "x"))
        + can("large", () -> Files.write(Path.of("large.bin"), new byte[17 << 20]))
        + can("network", () -> new java.net.Socket("127.0.0.1", ${server.address().port}).close()));`),
    });
    const abilities = async (flag) =>
      (await cli(["grade", "dice", ".", flag], { cwd })).stdout
        .match(/actual: .*can: (.*)/)[1]
        .trim();

    expect(await abilities("--sandbox")).toBe("scratch");
    expect(readFileSync(join(other, "Classmate.java"), "utf8")).toBe("mine");
    expect(await abilities("--no-sandbox")).toBe("scratch read write probe large network");
  });

  it("holds JavaScript as well", async () => {
    const other = folder({ "classmate.js": "mine" });
    const cwd = folder({
      "dice.js": `const fs = require("fs");
        const acts = {
          scratch: () => fs.writeFileSync("own.txt", "x"),
          read: () => fs.readFileSync("${other}/classmate.js"),
          probe: () => fs.writeFileSync("../probe/extra.txt", "x"),
        };
        throw Error("can: " + Object.keys(acts).filter((name) => { try { acts[name](); return true; } catch {} }));`,
    });
    const abilities = async (flag) =>
      (await cli(["grade", "dice", ".", flag], { cwd })).stdout.match(/actual: .*can: (\S*)/)[1];
    expect([await abilities("--sandbox"), await abilities("--no-sandbox")]).toEqual([
      "scratch",
      "scratch,read,probe",
    ]);
  });

  it("leaves no process behind, even if the grader is killed", async () => {
    const seconds = `100.${process.pid}`;
    const cwd = folder({
      "DiceGame.java": program(
        `new ProcessBuilder("/bin/sh", "-c", "setsid sleep ${seconds}").start().waitFor();`,
      ),
    });
    const isRunning = () => readdirSync("/proc").map(commandLineOf).includes(`sleep\0${seconds}\0`);
    const { child } = start(process.execPath, [BIN, "grade", "dice", ".", "--sandbox"], {
      cwd,
      env: { ...process.env, TMPDIR: folder() },
    });
    await vi.waitUntil(isRunning, { timeout: 120_000 });
    child.kill("SIGKILL");
    await vi.waitUntil(() => !isRunning(), { timeout: 30_000 });
  });
});

describeWithJdk("without a sandbox", () => {
  const loops = {
    "DiceGame.java": (file) =>
      program(
        `Files.writeString(Path.of("${file}"), ProcessHandle.current().pid() + " "); while (true);`,
      ),
    "dice.js": (file) =>
      `const fs = require("fs"); fs.writeFileSync("${file}", fs.readFileSync("/proc/self/stat")); while (true);`,
  };

  it.runIf(process.platform === "linux").each(Object.keys(loops))(
    "an endless loop in %s ends when the grader is killed",
    async (name) => {
      const file = join(folder(), "pid");
      const { child } = start(process.execPath, [BIN, "grade", "dice", ".", "--no-sandbox"], {
        cwd: folder({ [name]: loops[name](file) }),
        env: { ...process.env, TMPDIR: folder() },
      });
      const pid = await vi.waitUntil(
        () => existsSync(file) && Number.parseInt(readFileSync(file, "utf8"), 10),
        { timeout: 120_000 },
      );
      child.kill("SIGKILL");
      // A process that has ended has no command line, even before its parent has collected it.
      await vi.waitUntil(() => commandLineOf(pid) === "", { timeout: 60_000 });
    },
  );
});
