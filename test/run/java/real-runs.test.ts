import { expect, it } from "vitest";
import { folder, start } from "../../support/cli";
import { expectLost } from "../../support/reports";
import { edited, gradeFiles } from "../../support/submissions";
import { describeWithJdk, jdk } from "../../support/tools";

const mole = (...edits) => edited("mole", ...edits);
const READ = /int x = input.nextInt\(\);\s+int y = input.nextInt\(\);/g;

describeWithJdk("the evidence, typed into plain java, shows the same ending", () => {
  /** Types each line only once the program has printed something, as a person does. */
  async function replay(files, lines) {
    const [name] = Object.keys(files);
    const { child, done } = start(jdk.java, [name], { cwd: folder(files), input: null });
    let pause = null;
    child.stdout.on("data", () => {
      clearTimeout(pause);
      pause = setTimeout(
        () => child.stdin[lines.length > 0 ? "write" : "end"](`${lines.splice(0, 2).join("\n")}\n`),
        100,
      );
    });
    return done;
  }

  it.each([
    [
      "mole",
      "main-win",
      mole([
        READ,
        "Scanner each = new Scanner(System.in); int x = each.nextInt(), y = each.nextInt(); each.close();",
      ]),
    ],
    ["mole", "main-give-up", mole(["game.printGrid();", "game.moleGrid[x][y] = 0;"])],
    ["dice", "runs", edited("dice", ["input.nextDouble()", "input.nextInt()"])],
  ])("%s/%s crashes there too", async (game, id, files) => {
    const { evidence } = (await gradeFiles(game, files)).checks.find((check) =>
      check.id.endsWith(id),
    );
    const { stderr } = await replay(files, evidence.input.split(" ⏎ "));
    expect(stderr).toContain(/^[\w.]+/.exec(evidence.actual)[0]);
    expect(stderr).toContain(`(${evidence.source.file}:${evidence.source.line})`);
  });

  it("ends cleanly there too", async () => {
    const files = mole(["game.attemptsLeft > 0", "game.attemptsLeft > 48"]);
    const { evidence } = (await gradeFiles("mole", files)).checks.at(-1);
    expect(evidence.actual).toContain("it ended after 2 moves");
    expect(await replay(files, evidence.input.split(" ⏎ "))).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});

describeWithJdk("the same grade every time", () => {
  it("for a game that places its moles in the constructor", async () => {
    const files = mole([
      "Arrays.fill(row, '*'); }",
      "Arrays.fill(row, '*'); } while (molesLeft < 10) place((int) (Math.random() * gridDimension), (int) (Math.random() * gridDimension));",
    ]);
    for (let count = 0; count < 3; count++)
      expectLost(await gradeFiles("mole", files), "constructor");
  });
});
