import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli.js");

/** Starts a program. `done` has its exit status and output. */
export function start(command, args, { input = "", ...options } = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may well end before it has read all its input.
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const done = new Promise((finish, fail) => {
    child.on("error", fail).on("close", (status) => finish({ status, ...output }));
  });
  return { child, output, done };
}

export const run = (command, args, options) => start(command, args, options).done;

/** Runs the built command. */
export const cli = (args, options) => run(process.execPath, [BIN, ...args], options);

/** A folder with these files in it, removed when the test ends. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "games-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** The same files, moved into a folder. */
export const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
