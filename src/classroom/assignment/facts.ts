import { OUTCOME_SENTENCES, ROLLS, TIER_SENTENCES } from "../../dice/rules";
import type { GameName, RulesInForce } from "../../grading/checks";
import {
  DiceGame,
  diceOdds,
  type Exact,
  Game,
  GameWheel,
  JavaRandom,
  moleOdds,
  WhackAMole,
  wheelOdds,
} from "../../index";
import { GIVE_UP } from "../../mole/rules";
import { ENDING_SENTENCES, MOVE_PROMPT, openingLines } from "../../mole/whack-result";
import { counted } from "../../plural";
import { markdownTable } from "./template";

type Facts = Readonly<Record<string, string | number>>;

const sample = (...lines: readonly string[]): string => ["```text", ...lines, "```"].join("\n");
/** A fraction of more characters than this is hard to take in, so it comes second. */
const LONG = 8;

/** Four digits, or more where those would make a chance look certain. */
function percent(value: number): string {
  const digits = Math.min(15, Math.max(4, 1 - Math.floor(Math.log10(1 - value))));
  return `${Number((value * 100).toPrecision(value < 1 ? digits : 4))}%`;
}

function chance({ fraction, value }: Exact): string {
  if (fraction.length <= LONG) return `${fraction} (${percent(value)})`;
  const notation = value < 1e-12 ? "scientific" : "standard";
  const oneIn = Math.round(1 / value)
    .toLocaleString("en-US", { notation })
    .replace("E", " × 10^");
  return `about ${value < 0.01 ? `1 in ${oneIn}` : percent(value)} (exactly ${fraction})`;
}

function amount({ fraction, value }: Exact): string {
  if (fraction.length > LONG) return `about ${value.toFixed(2)} (exactly ${fraction})`;
  return fraction.includes("/") ? `${fraction} (about ${value.toFixed(2)})` : fraction;
}

function dice({ dice: rules }: RulesInForce): Facts {
  const { mediumFrom, highFrom } = rules;
  const [game, odds] = [new DiceGame({ rules }), diceOdds(rules)];
  const rounds = ROLLS.map((roll) => game.resolve(1, roll));
  const wagers = [highFrom, mediumFrom, Number((mediumFrom / 2).toFixed(2)), highFrom * 2, -5];
  const outcomes = Object.entries(odds.outcomes).map(([name, odd], index) => {
    const own = rounds.filter(({ outcome }) => outcome === name);
    const round = game.resolve(wagers[index] as number, own.at(-1)?.dice as [number, number]);
    const sums = [...new Set(own.map(({ sum }) => sum))].sort((a, b) => a - b).join(", ");
    return {
      row: [
        sums,
        `\`${OUTCOME_SENTENCES[round.outcome].sample}\``,
        `${round.multiplier} × the wager`,
        chance(odd),
      ],
      run: sample(game.prompt, `${wagers[index]}`, game.format(round)),
    };
  });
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
    outcomes: markdownTable(
      ["Sum", "Outcome", "Pays", "Chance"],
      outcomes.map(({ row }) => row),
    ),
    payback: `${amount(odds.payback)}: ${percent(odds.payback.value)}`,
    samples: outcomes.map(({ run }) => run).join("\n\n"),
  };
}

function wheel(): Facts {
  const { slices } = new GameWheel();
  const { landing, doubled, expectedTotal } = wheelOdds();
  const game = (...indexes: number[]): string =>
    sample(Game.format(Game.resolve(indexes.flatMap((index) => slices[index] ?? []))));
  return {
    slices: markdownTable(
      ["Index", "Color", "Prize", "Chance on the first spin"],
      slices.map(({ color, prizeAmount }, index) => [
        index,
        color,
        `$${prizeAmount}`,
        chance(landing[index] as Exact),
      ]),
    ),
    doubled: chance(doubled),
    average: amount(expectedTotal),
    samples: [sample(new GameWheel().toString()), game(5, 18, 6), game(7, 13, 17)].join("\n\n"),
  };
}

function mole({ mole: rules }: RulesInForce): Facts {
  const { gridDimension: size, moles, attempts } = rules;
  const { win, expectedScore } = moleOdds(rules);
  const game = WhackAMole.standard({ rules, rng: new JavaRandom(1) });
  const cells = game.moleGrid.flat();
  const lines = [...openingLines(game), game.printGridToUser()];
  // With one mole, a hit would end the game.
  for (const cell of [cells.indexOf("*"), ...(moles > 1 ? [cells.indexOf("M")] : [])]) {
    const result = game.whack(Math.floor(cell / size), cell % size);
    lines.push(
      `${MOVE_PROMPT} ${result.x} ${result.y}`,
      game.printGridToUser(),
      game.format(result),
    );
  }
  lines.push(`${MOVE_PROMPT} ${GIVE_UP} ${GIVE_UP}`, ENDING_SENTENCES["gave-up"], game.printGrid());
  return {
    numbers: markdownTable(["Grid", "Moles", "Attempts"], [[`${size} × ${size}`, moles, attempts]]),
    size,
    moles: counted(moles, "mole"),
    attempts: counted(attempts, "attempt"),
    win: chance(win),
    score: amount(expectedScore),
    prompt: MOVE_PROMPT,
    samples: sample(...lines),
  };
}

/** For each game's template: the numbers in force, their exact odds, and sample runs. */
export const FACTS: Readonly<Record<GameName, (rules: RulesInForce) => Facts>> = {
  dice,
  wheel,
  mole,
};
