import { type Command, InvalidArgumentError } from "commander";
import { JavaRandom } from "../../games/index";
import { readRulesFile, rulesOption } from "../options";
import { playDice } from "./dice";
import { playMole } from "./mole";
import { playWheel, type WheelFlags } from "./wheel";

interface GameFlags {
  readonly seed?: JavaRandom;
  readonly rules?: string;
}

export function addPlayCommands(program: Command): void {
  const game = (name: string, description: string, examples: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--seed <n>", "repeat a game, with the numbers of Java's new Random(n)", parseSeed)
      .addHelpText("after", `\nExamples:${examples}`);

  game(
    "dice",
    "wager on two dice",
    `
  course-games dice
  echo 50 | course-games dice --seed 42`,
  )
    .addOption(rulesOption())
    .action(async (flags: GameFlags) =>
      playDice(flags.seed, (await readRulesFile(flags.rules)).dice),
    );

  game(
    "wheel",
    "spin the prize wheel three times",
    `
  course-games wheel --seed 42
  course-games wheel --scramble --show
  course-games wheel --sort --show --prizes 9,8,7,6,5,4,3,2,1,0,9,8,7,6,5,4,3,2,1,0`,
  )
    .option("--prizes <list>", "20 whole numbers, separated by commas or spaces", parsePrizes)
    .option("--scramble", "scramble the wheel first")
    .option("--sort", "sort the wheel first (after --scramble, if both are given)")
    .option("--show", "list the wheel instead of playing")
    .action((flags: GameFlags & WheelFlags) => playWheel(flags.seed, flags));

  game(
    "mole",
    "whack ten hidden moles in 50 attempts",
    `
  course-games mole
  printf '3 4\\n-1, -1\\n' | course-games mole --seed 42

The Java model places its moles in another way, so one seed gives it another board.`,
  )
    .addOption(rulesOption())
    .action(async (flags: GameFlags) =>
      playMole(flags.seed, (await readRulesFile(flags.rules)).mole),
    );
}

/** Takes `42`, `-7`, and Java's `42L`. */
function parseSeed(text: string): JavaRandom {
  const digits = /^([+-]?\d+)L?$/.exec(text.trim())?.[1];
  if (digits === undefined) throw new InvalidArgumentError("A seed is a whole number, such as 42.");
  return new JavaRandom(BigInt(digits));
}

/** Takes `10 20`, `$10; $20`, and a list pasted from Java or JSON, such as `{10, 20,}`. */
function parsePrizes(text: string): number[] {
  const list = text
    .trim()
    .replace(/^[[{](.*)[\]}]$/s, "$1")
    .trim()
    .replace(/,$/, "");
  return list.split(/\s*[,;]\s*|\s+/).map((prize) => {
    if (/^\$?\d+$/.test(prize)) return Number(prize.replace("$", ""));
    throw new InvalidArgumentError(`${JSON.stringify(prize)} is not a whole number of dollars.`);
  });
}
