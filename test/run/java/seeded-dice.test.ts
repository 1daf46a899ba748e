import { join } from "node:path";
import { expect, it } from "vitest";
import answers from "../../fixtures/java-oracle/answers.json";
import { cli, folder, run } from "../../support/cli";
import { edited } from "../../support/submissions";
import { describeWithJdk, jdk } from "../../support/tools";

const WAGERS = ["50.00", "3.5", "99.99", "-27", "19.99", "2000000", "0.0001"];

describeWithJdk("a Java dice game with new Random(seed)", () => {
  it("prints the same bytes as course-games dice --seed", async () => {
    const cwd = folder(edited("dice", ["new Random()", "new Random(Long.parseLong(args[0]))"]));
    expect(await run(join(jdk.java, "../javac"), ["DiceGame.java"], { cwd })).toMatchObject({
      status: 0,
    });

    const seeds = [
      ...answers.seeds.map(({ seed }) => seed),
      ...Array.from({ length: 7 }, (_, n) => `${n + 2}`),
    ];
    for (const [index, seed] of seeds.entries()) {
      const input = `${WAGERS[index % WAGERS.length]}\n`;
      const [java, ours] = await Promise.all([
        run(jdk.java, ["-Duser.language=en", "-Duser.country=US", "-cp", ".", "DiceGame", seed], {
          cwd,
          input,
        }),
        cli(["dice", "--seed", seed], { input }),
      ]);
      expect(java.stdout).toContain("You won");
      expect(ours.stdout, `seed ${seed}`).toBe(java.stdout);
    }
  });
});
