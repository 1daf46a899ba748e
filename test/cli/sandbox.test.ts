import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, cli, folder, start } from "../support/cli";
import { describeWithSandbox } from "../support/tools";

const program = (body) => `import java.nio.file.*;
public class DiceGame {
  interface Act { void run() throws Exception; }
  static String can(String name, Act act) { try { act.run(); return name + " "; } catch (Exception refused) { return ""; } }
  public static void main(String[] args) throws Exception { ${body} }
}`;

const commandLines = () =>
  readdirSync("/proc").flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return [];
    }
  });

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
      (await cli(["grade", "dice", ".", flag], { cwd })).stdout.match(/can: (.*?) \(at/)[1].trim();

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
      (await cli(["grade", "dice", ".", flag], { cwd })).stdout.match(/can: (\S*)/)[1];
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
    const isRunning = () => commandLines().includes(`sleep\0${seconds}\0`);
    const { child } = start(process.execPath, [BIN, "grade", "dice", ".", "--sandbox"], {
      cwd,
      env: { ...process.env, TMPDIR: folder() },
    });
    await vi.waitUntil(isRunning, { timeout: 120_000 });
    child.kill("SIGKILL");
    await vi.waitUntil(() => !isRunning(), { timeout: 30_000 });
  });
});
