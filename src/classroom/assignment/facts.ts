import { OUTCOME_SENTENCES, ROLLS, TIER_SENTENCES } from "../../games/dice/rules";
import {
  DiceGame,
  diceOdds,
  Game,
  GameWheel,
  JavaRandom,
  moleOdds,
  WhackAMole,
  wheelOdds,
} from "../../games/index";
import { GIVE_UP } from "../../games/mole/rules";
import { ENDING_SENTENCES, MOVE_PROMPT, openingLines } from "../../games/mole/whack-result";
import { counted } from "../../games/plural";
import { colorAt } from "../../games/wheel/rules";
import type { GameName, RulesInForce } from "../../grading/checks";
import { markdownTable } from "./template";

type Facts = Readonly<Record<string, string | number>>;

const fenced = (...lines: readonly string[]): string => ["```text", ...lines, "```"].join("\n");

function dice({ dice: rules }: RulesInForce): Facts {
  const { mediumFrom, highFrom } = rules;
  const game = new DiceGame({ rules });
  const rounds = ROLLS.map((roll) => game.resolve(1, roll));
  const outcomes = Object.entries(OUTCOME_SENTENCES).map(([name, sentences]) => {
    const own = rounds.filter(({ outcome }) => outcome === name);
    const sums = [...new Set(own.map(({ sum }) => sum))].sort((a, b) => a - b);
    return [sums.join(", "), `\`${sentences.sample}\``, `${own[0]?.multiplier} × the wager`];
  });
  const run = (wager: number, first: number, second: number): string =>
    fenced(game.prompt, `${wager}`, game.format(game.resolve(wager, [first, second])));
  return {
    prompt: game.prompt.trim(),
    tiers: markdownTable(
      ["Wager", "Comment"],
      [
        ["0 or less (the wager becomes 0)", `\`${TIER_SENTENCES.invalid}\``],
        [`above 0 and below ${mediumFrom}`, `\`${TIER_SENTENCES.small}\``],
        [`at least ${mediumFrom} and below ${highFrom}`, `\`${TIER_SENTENCES.medium}\``],
        [`at least ${highFrom}`, `\`${TIER_SENTENCES.high}\``],
      ],
    ),
    outcomes: markdownTable(["Sum", "Outcome", "Pays"], outcomes),
    payback: diceOdds(rules).payback.value.toFixed(2),
    samples: [
      run(highFrom, 6, 6),
      run(mediumFrom, 6, 5),
      run(Number((mediumFrom / 2).toFixed(2)), 6, 4),
      run(highFrom * 2, 6, 3),
      run(-5, 6, 2),
    ].join("\n\n"),
  };
}

function wheel(): Facts {
  const presets = new GameWheel();
  const game = (...indexes: number[]): string =>
    fenced(Game.format(Game.resolve(indexes.map((index) => presets.getSlice(index)))));
  const wheel = new GameWheel({ rng: new JavaRandom(1) });
  const prizes = (): string[] => wheel.slices.map(({ prizeAmount }) => `$${prizeAmount}`);
  wheel.scramble();
  const scrambled = prizes();
  wheel.sort();
  return {
    sorted: markdownTable(
      ["Index", "Color", "Scrambled", "Sorted"],
      prizes().map((prize, index) => [index, colorAt(index), `${scrambled[index]}`, prize]),
    ),
    doubled: `${Math.round(wheelOdds().doubled.value * 100)}%`,
    samples: [fenced(presets.toString()), game(5, 18, 6), game(7, 13, 17)].join("\n\n"),
  };
}

function mole({ mole: rules }: RulesInForce): Facts {
  const { gridDimension: size, moles, attempts } = rules;
  const game = WhackAMole.standard({ rules, rng: new JavaRandom(1) });
  const cells = game.moleGrid.flat();
  const lines = [...openingLines(game), game.printGridToUser()];
  // A miss, and then a hit unless that would end the game.
  for (const symbol of moles > 1 ? (["*", "M"] as const) : (["*"] as const)) {
    const cell = cells.indexOf(symbol);
    const result = game.whack(Math.floor(cell / size), cell % size);
    lines.push(
      `${MOVE_PROMPT} ${result.x}, ${result.y}`,
      game.printGridToUser(),
      game.format(result),
    );
  }
  lines.push(
    `${MOVE_PROMPT} ${GIVE_UP}, ${GIVE_UP}`,
    ENDING_SENTENCES["gave-up"],
    game.printGrid(),
  );
  return {
    numbers: markdownTable(["Grid", "Moles", "Attempts"], [[`${size} × ${size}`, moles, attempts]]),
    size,
    moles: counted(moles, "mole"),
    attempts: counted(attempts, "attempt"),
    score: Number(moleOdds(rules).expectedScore.value.toPrecision(2)),
    prompt: MOVE_PROMPT,
    samples: fenced(...lines),
  };
}

/** For each game's template: the numbers in force, one figure of their odds, and sample runs. */
export const FACTS: Readonly<Record<GameName, (rules: RulesInForce) => Facts>> = {
  dice,
  wheel,
  mole,
};
