import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cli, folder } from "../support/cli";
import { edited } from "../support/submissions";
import { describeWithJdk } from "../support/tools";

const grade = async (cache, ...args) => {
  const env = { ...process.env, XDG_CACHE_HOME: cache };
  return (await cli(["grade", "mole", ...(args.length > 0 ? args : ["examples/mole"])], { env }))
    .status;
};

describeWithJdk("the cache of the grader's Java classes", () => {
  it("is private, serves two commands at once, outlasts a student's code and mends itself", async () => {
    const root = folder();
    const cache = join(root, "course-games");
    expect(await Promise.all([grade(root), grade(root)])).toEqual([0, 0]);
    expect(statSync(cache).mode & 0o777).toBe(0o700);
    const [file, ...others] = readdirSync(cache).map((name) => join(cache, name));
    expect(others).toEqual([]);

    const [content, { mtimeMs }] = [readFileSync(file, "utf8"), statSync(file)];
    const deleting = edited("mole", [
      "Random random =",
      'new java.io.File("../probe/coursegames/Compiler.class").delete(); Random random =',
    ]);
    await grade(root, folder(deleting), "--no-sandbox");
    expect(statSync(file).mtimeMs).toBe(mtimeMs);

    writeFileSync(file, content.slice(0, 500));
    expect(await grade(root)).toBe(0);
    expect(readFileSync(file, "utf8")).toBe(content);
  });

  it("is not needed where it cannot be written, and not used where others could write it", async () => {
    const open = folder({ "course-games/other": "", file: "" });
    chmodSync(join(open, "course-games"), 0o777);
    expect(await Promise.all([grade(join(open, "file")), grade(open)])).toEqual([0, 0]);
    expect(readdirSync(join(open, "course-games"))).toEqual(["other"]);
  });
});
