import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { folder, run, under } from "../support/cli";
import { stepsOf, TERM } from "../support/pages";
import { editedTs, model } from "../support/submissions";
import { hasSandbox } from "../support/tools";
import { zip } from "../support/zips";

const read = (...path) => readFileSync(join(...path), "utf8");
const TARBALL = `course-games-${version}.tgz`;

/** A user's shell: without the tools that `npm run` puts on the PATH, or its notes on this project. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_)/.test(name)),
  ),
  PATH: process.env.PATH.split(":")
    .filter((place) => !place.endsWith("node_modules/.bin"))
    .join(":"),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  NO_COLOR: "1",
};

async function shell(command, cwd, expected = 0) {
  // The input gives up a game of whack-a-mole.
  const { status, stdout, stderr } = await run("sh", ["-c", command], {
    cwd,
    env,
    input: "-1 -1\n",
  });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(expected);
  return stdout;
}

describe.runIf(process.platform !== "win32")("from a fresh clone", () => {
  let clone = "";
  beforeAll(async () => {
    clone = mkdtempSync(join(tmpdir(), "games-test-"));
    for (const name of readdirSync(".")) {
      if (/^(\.git|node_modules|dist|build|.*\.tgz)$/.test(name)) continue;
      cpSync(name, join(clone, name), { recursive: true });
    }
    for (const { command, inClone } of stepsOf("README.md")) {
      if (inClone && !command.startsWith("npm test")) await shell(command, clone);
    }
  }, 600_000);
  afterAll(() => rmSync(clone, { recursive: true }));

  /** The line as printed, but with our tarball, and with the clone's tools instead of a registry's. */
  function adapted(command) {
    const tools = /^npm install --save-dev ([^#]+)/.exec(command)?.[1].trim().split(" ");
    const places = tools?.map((tool) => join(clone, "node_modules", tool.replace(/@\d+$/, "")));
    if (places) return `npm install --save-dev --ignore-scripts ${places.join(" ")}`;
    const isClass = /grade \w+ (?:--class|\S+\/ )/.test(command);
    return command.replace("path/to", clone) + (isClass && !hasSandbox ? " --no-sandbox" : "");
  }

  /** Follows a page in a project that has these files and, unless the page installs it, the package. */
  async function follow(page, files = {}) {
    const cwd = folder({ "package.json": "{}", ...files });
    if (!read(page).includes(TARBALL)) await shell(`npm install ${join(clone, TARBALL)}`, cwd);
    let printed = "";
    for (const { file, text, command, inClone } of stepsOf(page)) {
      if (file) writeFileSync(join(cwd, file), text);
      else if (!inClone)
        printed += await shell(adapted(command), cwd, command.includes("# fails") ? 1 : 0);
    }
    return { cwd, printed };
  }

  const mole = model("mole", ".ts");
  const followers = {
    async "README.md"(page) {
      const { cwd, printed } = await follow(page, {
        "submissions.zip": zip({
          "ann_101_9001_mole.ts": mole["WhackAMole.ts"],
          "bo_102_9002_mole.ts": mole["WhackAMole.ts"],
        }),
        "export.csv": "Student,ID,Moles (5)\nPoints Possible,,10.00\nAnn,101,\nBo,102,\n",
      });
      expect(printed).toContain(
        read(page)
          .match(/(?<=\/\/ → ).*/g)
          .join("\n"),
      );
      expect(read(cwd, "filled.csv")).toContain("Ann,101,10.00\nBo,102,10.00");
      const runner = "echo show | npx tsx node_modules/@course/games/examples/wheel/Runner.ts";
      expect(await shell(runner, cwd)).toContain("19 - Color: red, Prize Amount: $190");
    },

    async "docs/library.md"(page) {
      const { cwd } = await follow(page);
      expect(read(cwd, "reference/index.html")).toMatch(
        /modules\/grading\.html.*modules\/index\.html/s,
      );
      expect(read(cwd, "reference/classes/index.GameWheel.html")).toContain("A prize wheel of 20");
      expect(existsSync(join(cwd, "reference/media/wheel.md"))).toBe(true);
    },

    async "docs/grading.md"(page) {
      const { cwd } = await follow(page);
      const wheel = model("wheel", ".ts");
      const emptyPlay = { ...wheel, "Game.ts": read(cwd, "wheel-lab/Game.ts") };
      expect(await vitestOn(wheel, cwd, 0)).toContain("7 passed");
      expect(await vitestOn(emptyPlay, cwd, 1)).toContain("3 failed | 4 passed");
    },

    async "docs/recipes.md"(page) {
      const { cwd } = await follow(page);
      expect(await vitestOn(mole, cwd, 0)).toContain("1 passed");
      const scoresTwice = editedTs("mole", ['[y] === "M"', '[y] !== "*"']);
      expect(await vitestOn(scoresTwice, cwd, 1)).toContain("1 failed");
    },

    "docs/grading-programs.md": (page) =>
      follow(page, { ...mole, ...under("alice/", mole), "bob.zip": zip(mole) }),
  };

  function vitestOn(files, cwd, status) {
    const lab = readdirSync(cwd).find((name) => name.endsWith("-lab"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, lab, name), text);
    return shell("npx vitest run", cwd, status);
  }

  // test/docs/shell-examples.test.ts follows the teacher's page.
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
    (page) => page.endsWith(".md") && page !== TERM && read(page).includes("```sh"),
  );
  it.each(pages)("%s works as printed", (page) => (followers[page] ?? follow)(page));
});
