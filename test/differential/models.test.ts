import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { transformSync } from "esbuild";
import fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import { DiceGame, Game, GameWheel, JavaRandom, WhackAMole } from "../../src/games/index";
import { model } from "../support/submissions";
import { describeWithJdk, jdk } from "../support/tools";

const seeds = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);

/** Grids are small, so that wins are common. The calls end with the last attempt. */
const moleGames = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 4 }))
  .chain(([attempts, size]) => {
    const call = fc.tuple(fc.constantFrom("place", "whack"), fc.nat(size - 1), fc.nat(size - 1));
    return fc.array(call, { size: "medium" }).map((calls) => {
      const whacks = [...calls.keys()].filter((index) => calls[index][0] === "whack");
      return { attempts, size, calls: calls.slice(0, (whacks[attempts - 1] ?? Infinity) + 1) };
    });
  });

/** What Models.java prints for these calls. A grid that is not returned was printed to `lines`. */
function playMole(game, calls, lines = []) {
  for (const [method, x, y] of calls) {
    const result = game[method](x, y);
    if (method === "place") lines.push(result);
    lines.push(game.score, game.molesLeft, game.attemptsLeft);
    for (const print of ["printGridToUser", "printGrid"])
      lines.push(...[game[print]() ?? []].flat());
  }
  return lines.join("\n");
}

const libraryMole = ({ attempts, size, calls }) =>
  playMole(new WhackAMole(attempts, size, { stopsAtWin: false }), calls);

it("the mole agrees with the TypeScript model after every call", () => {
  const [source] = /(?<=export )class WhackAMole .*?^}/ms.exec(
    model("mole", ".ts")["WhackAMole.ts"],
  );
  const classWith = new Function(
    "console",
    `return ${transformSync(source, { loader: "ts" }).code}`,
  );
  fc.assert(
    fc.property(moleGames, (game) => {
      const lines = [];
      const Model = classWith({ log: (line) => lines.push(line) });
      expect(libraryMole(game)).toBe(
        playMole(new Model(game.attempts, game.size), game.calls, lines),
      );
    }),
    { numRuns: 300 },
  );
});

describeWithJdk("beside the Java models", () => {
  let [cwd, jvm, answers] = [];
  beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), "games-test-"));
    const sources = { ...model("dice"), ...model("wheel"), ...model("mole") };
    sources["Models.java"] = readFileSync("test/fixtures/java-oracle/Models.java", "utf8");
    for (const [name, text] of Object.entries(sources)) {
      writeFileSync(join(cwd, name), text.replace("= new Random();", "= Models.random;"));
    }
    execFileSync(
      jdk.java,
      ["-m", "jdk.compiler/com.sun.tools.javac.Main", ...Object.keys(sources)],
      { cwd },
    );
    jvm = spawn(jdk.java, ["-cp", cwd, "Models"], { stdio: ["pipe", "pipe", "inherit"] });
    answers = createInterface(jvm.stdout)[Symbol.asyncIterator]();
  });
  afterAll(() => {
    jvm.stdin.end();
    rmSync(cwd, { recursive: true });
  });

  async function java(...words) {
    jvm.stdin.write(`${words.flat(2).join(" ")}\n`);
    return (await answers.next()).value.replaceAll("|", "\n").trimEnd();
  }
  const holds = (...property) => fc.assert(fc.asyncProperty(...property), { numRuns: 300 });

  it("the mole agrees after every call", () =>
    holds(moleGames, async (game) => {
      expect(libraryMole(game)).toBe(await java("mole", 0, game.attempts, game.size, game.calls));
    }));

  it("the dice print the same, round after round", () => {
    const cents = fc.oneof(
      fc.constantFrom(0, 1499, 1500, 5999, 6000),
      fc.nat(10_000),
      fc.integer(),
    );
    const wagers = fc.array(
      cents.map((amount) => amount / 100),
      { minLength: 1 },
    );
    return holds(seeds, wagers, async (seed, wagers) => {
      const game = new DiceGame({ rng: new JavaRandom(seed) });
      const rounds = wagers.map((wager) => `${game.prompt}\n${game.format(game.play(wager))}`);
      expect(rounds.join("\n")).toBe(await java("dice", seed, wagers));
    });
  });

  it("the wheel prints the same, through any games, scrambles and sorts", () => {
    const commands = fc.array(fc.constantFrom("play", "show", "scramble", "sort"), {
      minLength: 1,
    });
    return holds(seeds, commands, async (seed, commands) => {
      const wheel = new GameWheel({ rng: new JavaRandom(seed) });
      const printed = commands.flatMap((command) => {
        if (command === "play") return Game.format(Game.play(wheel));
        return command === "show" ? `${wheel}` : (wheel[command]() ?? []);
      });
      const [_menu, ...lines] = (await java("wheel", seed, commands)).split("\n");
      expect(printed.join("\n")).toBe(lines.join("\n"));
    });
  });

  it("the recipe for the model's board gives that board", () => {
    const [recipe] = /const rng = .*?printGrid\(\)/s.exec(
      readFileSync("docs/recipes.md", "utf8").split("## The Java model's board")[1],
    );
    const board = new Function(
      "JavaRandom",
      "WhackAMole",
      "seed",
      `${recipe.replace("(42)", "(seed)").replace("console.log(", "return ")}`,
    );
    return holds(seeds, async (seed) => {
      const [, printed] = (await java("board", seed)).split("Row and column: ");
      expect(board(JavaRandom, WhackAMole, seed)).toBe(printed);
    });
  });
});
