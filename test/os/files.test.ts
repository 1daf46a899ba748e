import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { moveAside, requireWritable, writeNew, writeWhole } from "../../src/os/write";
import { folder } from "../support/cli";

describe.runIf(process.platform !== "win32")("a file that is rewritten", () => {
  it("keeps its permissions, and a link to it", () => {
    const root = folder({ "r.json": "old" });
    chmodSync(join(root, "r.json"), 0o600);
    symlinkSync("r.json", join(root, "link.json"));
    writeWhole(join(root, "link.json"), "new");
    expect(readFileSync(join(root, "r.json"), "utf8")).toBe("new");
    expect(statSync(join(root, "r.json")).mode & 0o777).toBe(0o600);
    expect(() => requireWritable(join(root, "r.json"), [join(root, "link.json")])).toThrow(
      "also an input",
    );
  });

  it("is replaced in one step, so that no reader sees half of it", () => {
    const path = join(folder({ "r.json": "old" }), "r.json");
    const { ino } = statSync(path);
    writeWhole(path, "new");
    expect(statSync(path).ino).not.toBe(ino);
  });
});

it("renames no file that is empty, and takes no folder for a file", () => {
  const root = folder({ "empty.csv": "" });
  expect(moveAside(join(root, "empty.csv"), "new")).toBeUndefined();
  expect(() => requireWritable(root, [])).toThrow(`Cannot write ${root}: it is a folder`);
});

it("writes all new files or none", () => {
  const root = folder({ b: "mine", c: "mine" });
  expect(() => writeNew(root, { a: "", b: "", c: "" })).toThrow(
    `Cannot write to ${root}: it already has b, c`,
  );
  expect(() => writeNew(root, { a: "", "none/d": "" })).toThrow("no such file");
  expect(readdirSync(root)).toEqual(["b", "c"]);
});
