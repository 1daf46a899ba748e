import { type JavaRandom, type MoleRules, moleOdds, WhackAMole } from "@course/games";
import { average, showOdds } from "./chart";
import { makeGrid } from "./grid";
import { counted, find, make } from "./page";

/** A move clones the game, so earlier turns never change, and undoing is dropping one. */
interface Turn {
  readonly game: WhackAMole;
  readonly text: string;
  readonly cell?: string;
  readonly startsGame?: boolean;
}

const LOOKS = {
  "*": { mark: "", name: "not tried" },
  miss: { mark: "×", name: "missed" },
  M: { mark: "M", name: "mole" },
  W: { mark: "W", name: "whacked" },
};

export function startMole(rng: JavaRandom, rules: MoleRules): void {
  const { gridDimension: size, moles, attempts } = rules;
  const turns: Turn[] = [];

  const show = (): void => {
    const { game, text, startsGame } = turns.at(-1) as Turn;
    const { grid, score, molesLeft, attemptsLeft } = game.view();
    const tried = new Set(
      turns.slice(turns.findLastIndex((turn) => turn.startsGame)).map(({ cell }) => cell),
    );
    for (const [x, row] of grid.entries()) {
      for (const [y, symbol] of row.entries()) {
        const isMiss = symbol === "*" && tried.has(`${x} ${y}`);
        const { mark, name } = LOOKS[isMiss ? "miss" : symbol];
        const button = buttons[x]?.[y] as HTMLElement;
        button.textContent = mark;
        button.className = name;
        button.ariaLabel = `Row ${x}, column ${y}: ${name}`;
      }
    }
    find("mole-counters").textContent =
      `Score: ${score} · Moles: ${molesLeft} · Attempts: ${attemptsLeft}`;
    const lines = text.split("\n");
    find("mole-news").textContent = startsGame
      ? "Pick a cell."
      : (lines.at(game.isOver ? -1 : 0) as string);
    const printed = game.isOver ? game.printGrid() : game.printGridToUser();
    find("mole-text").replaceChildren(`${printed}\n`, make("span", { class: "wraps" }, text));
  };
  const move = (change: (game: WhackAMole) => Omit<Turn, "game">): void => {
    const game = (turns.at(-1) as Turn).game.clone();
    if (!game.isOver) turns.push({ game, ...change(game) });
    show();
  };
  const newGame = (): void => {
    const text = `You have ${counted(attempts, "attempt")} to whack ${counted(moles, "mole")}.`;
    turns.push({ game: WhackAMole.standard({ rng, rules }), text, startsGame: true });
    show();
  };

  const buttons = makeGrid("mole-grid", size, (x, y) => {
    const cell = `${x} ${y}`;
    // The same cell twice running is a double click, a double tap or a held key.
    if (cell === turns.at(-1)?.cell) return;
    move((game) => ({ cell, text: game.format(game.whack(x, y)) }));
  });
  find("give-up").onclick = () =>
    move((game) => {
      game.giveUp();
      return { text: "You gave up." };
    });
  find("undo").onclick = () => {
    if (turns.length > 1) turns.pop();
    show();
  };
  find("new-game").onclick = newGame;
  newGame();

  const { win, expectedScore } = moleOdds(rules);
  find("mole-summary").textContent =
    `A player who never repeats a cell whacks ${average(expectedScore)} of ${counted(moles, "mole")} on average.`;
  // The chance of finding a given mole is that of winning a game with one.
  const found = moleOdds({ ...rules, moles: 1 }).win;
  const otherRng = rng.clone();
  showOdds("mole", { "game won": win, "a given mole found": found }, (count) => {
    const game = WhackAMole.standard({ rng: otherRng, rules });
    for (let cell = 0; !game.isOver; cell++) game.whack(Math.floor(cell / size), cell % size);
    if (game.status === "won") count("game won");
    // The given mole is drawn by lot, with the whacked ones numbered first.
    if (otherRng.nextInt(moles) < game.score) count("a given mole found");
  });
}
