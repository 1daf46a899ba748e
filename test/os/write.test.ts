import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { requireWritable } from "../../src/os/write";
import { folder } from "../support/cli";

// A Windows share: capitals make no difference, every file has the number 0, and Excel holds open.csv.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const folded = (path) => path.replace(/\w+\.\w+$/, (name) => name.toLowerCase());
  return {
    ...fs,
    existsSync: (path) => fs.existsSync(folded(path)),
    realpathSync: (path) => path,
    rmSync: (path, options) => fs.rmSync(folded(path), options),
    statSync(path, options) {
      const stats = fs.statSync(folded(path), options);
      return stats && Object.assign(stats, { ino: options.bigint ? 0n : 0 });
    },
    openSync(path, flags) {
      if (path.endsWith("open.csv")) throw Object.assign(new Error("EBUSY"), { code: "EBUSY" });
      return fs.openSync(folded(path), flags);
    },
  };
});

it("tells outputs apart on a Windows share, and says when Excel holds one", () => {
  const root = folder({ "in.json": "", "old.csv": "" });
  const check = (path, other) => () => requireWritable(join(root, path), [join(root, other)]);
  expect(check("old.csv", "in.json")).not.toThrow();
  expect(check("In.json", "in.json")).toThrow("also an input");
  expect(check("out.json", "Out.json")).toThrow("another output");
  expect(check("open.csv", "in.json")).toThrow("open in another program, such as Excel");
  expect(readdirSync(root)).toEqual(["in.json", "old.csv"]);
});
