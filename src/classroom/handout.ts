import { OUTCOME_SENTENCES, ROLLS, TIER_SENTENCES } from "../dice/rules";
import type { GameName, RulesInForce } from "../grading/checks";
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
} from "../index";
import { GIVE_UP } from "../mole/rules";
import { ENDING_SENTENCES, MOVE_PROMPT, openingLines } from "../mole/whack-result";

const table = (
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const sample = (...lines: readonly string[]): string => ["```text", ...lines, "```"].join("\n");
const rounded = (value: number): number => Number(value.toPrecision(4));
const chance = ({ fraction, value }: Exact): string => `${fraction} (${rounded(value * 100)}%)`;
const amount = ({ fraction, value }: Exact): string =>
  fraction.includes("/") ? `${fraction} (about ${value.toFixed(2)})` : fraction;

function dice({ dice: rules }: RulesInForce): string[] {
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
  return [
    "# Dice",
    "Ask for a wager, comment on it, roll two fair six-sided dice, name the outcome, and say what was won.",
    table(
      ["Wager", "Comment"],
      [
        ["0 or less (the wager becomes 0)", `\`${TIER_SENTENCES.invalid}\``],
        [`above 0 and below ${mediumFrom}`, `\`${TIER_SENTENCES.small}\``],
        [`at least ${mediumFrom} and below ${highFrom}`, `\`${TIER_SENTENCES.medium}\``],
        [`at least ${highFrom}`, `\`${TIER_SENTENCES.high}\``],
      ],
    ),
    table(
      ["Sum", "Outcome", "Pays", "Chance"],
      outcomes.map(({ row }) => row),
    ),
    `On average, each dollar wagered pays back ${amount(odds.payback)}: ${rounded(odds.payback.value * 100)}%.`,
    "## Sample runs",
    "The second line of each run is what the player types.",
    ...outcomes.map(({ run }) => run),
  ];
}

function wheel(): string[] {
  const { slices } = new GameWheel();
  const { landing, doubled, expectedTotal } = wheelOdds();
  const game = (...indexes: number[]): string =>
    sample(Game.format(Game.resolve(indexes.flatMap((index) => slices[index] ?? []))));
  return [
    "# Prize wheel",
    "A wheel has 20 slices. Indexes that are multiples of 5 are black, other odd ones red, and the rest blue. `scramble` and `sort` reorder the slices, and each index keeps its color.",
    "A game spins three times and adds up the prizes. Three slices of one color double the sum.",
    table(
      ["Index", "Color", "Prize", "Chance on the first spin"],
      slices.map(({ color, prizeAmount }, index) => [
        index,
        color,
        `$${prizeAmount}`,
        chance(landing[index] as Exact),
      ]),
    ),
    `A new wheel's game is doubled with a chance of ${chance(doubled)}. Its average total in dollars is ${amount(expectedTotal)}.`,
    "## Sample runs",
    "Nothing is typed. First comes a new wheel's `toString`, and then two games.",
    sample(new GameWheel().toString()),
    game(5, 18, 6),
    game(7, 13, 17),
  ];
}

function mole({ mole: rules }: RulesInForce): string[] {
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
  return [
    "# Whack-a-mole",
    table(["Grid", "Moles", "Attempts"], [[`${size} × ${size}`, moles, attempts]]),
    `Place the moles at random, and tell the player that there are ${attempts} attempts. Each move uses one. A cell shows \`W\` once its mole is whacked, and \`*\` until then. Typing ${GIVE_UP} ${GIVE_UP} gives up and shows every mole as \`M\`. The game ends when no mole or no attempt is left.`,
    `A player who never repeats a cell wins with a chance of ${chance(win)}, and scores ${amount(expectedScore)} on average.`,
    "## Sample run",
    `The player types what follows \`${MOVE_PROMPT}\`. The wording is up to you.`,
    sample(...lines),
  ];
}

/** Markdown for an assignment: the numbers in force, their exact odds, and sample runs. */
export function handout(game: GameName, rules: RulesInForce): string {
  return `${{ dice, wheel, mole }[game](rules).join("\n\n")}\n`;
}
