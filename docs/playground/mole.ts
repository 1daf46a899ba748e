import { type JavaRandom, type MoleRuleChanges, moleOdds, WhackAMole } from "@course/games";
import { showOdds } from "./chart";
import { find, make, numberIn } from "./page";

/** A move clones the game, so earlier turns never change, and undoing is dropping one. */
interface Turn {
  readonly game: WhackAMole;
  readonly text: string;
  readonly cell?: number;
}

const LOOKS = {
  "*": ["", "not tried"],
  miss: ["×", "missed"],
  M: ["M", "mole"],
  W: ["W", "whacked"],
} as const;

export function moleRules(): MoleRuleChanges {
  return {
    gridDimension: numberIn("gridDimension"),
    moles: numberIn("moles"),
    attempts: numberIn("attempts"),
  };
}

export function startMole(rng: JavaRandom): void {
  const rules = moleRules();
  const { win, expectedScore } = moleOdds(rules);
  const first = WhackAMole.standard({ rng, rules });
  const { gridDimension: size, molesLeft: moles, attemptsLeft } = first;
  const turns: Turn[] = [
    { game: first, text: `You have ${attemptsLeft} attempts to whack ${moles} moles.` },
  ];
  const place = (cell: number): [number, number] => [Math.floor(cell / size), cell % size];
  const buttons = Array.from(
    { length: size ** 2 },
    (_, cell) => make("button", { tabindex: cell === 0 ? "0" : "-1" }) as HTMLElement,
  );

  const show = (): void => {
    const { game, text } = turns.at(-1) as Turn;
    for (const [cell, symbol] of game.view().grid.flat().entries()) {
      const [mark, name] =
        LOOKS[symbol === "*" && turns.some((turn) => turn.cell === cell) ? "miss" : symbol];
      const ariaLabel = `Row ${place(cell).join(", column ")}: ${name}`;
      Object.assign(buttons[cell] as HTMLElement, {
        textContent: mark,
        className: name,
        ariaLabel,
      });
    }
    find("mole-text").textContent =
      `${game.isOver ? game.printGrid() : game.printGridToUser()}\n${text}`;
  };
  const move = (change: (game: WhackAMole) => Omit<Turn, "game">): void => {
    const game = (turns.at(-1) as Turn).game.clone();
    if (!game.isOver) turns.push({ game, ...change(game) });
    show();
  };

  for (const [cell, button] of buttons.entries()) {
    button.onclick = () =>
      move((game) => ({ cell, text: game.format(game.whack(...place(cell))) }));
    // The grid is one stop for the Tab key, and the arrow keys move within it.
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
      const next = step && buttons[cell + step];
      if (!next) return;
      event.preventDefault();
      [button.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    };
  }
  find("give-up").onclick = () =>
    move((game) => {
      game.giveUp();
      return { text: "You gave up." };
    });
  find("undo").onclick = () => {
    if (turns.length > 1) turns.pop();
    show();
  };
  find("mole-grid").style.setProperty("--size", `${size}`);
  find("mole-grid").replaceChildren(...buttons);
  show();

  find("mole-summary").textContent =
    `A player who never repeats a cell whacks ${Number(expectedScore.value.toFixed(2))} of ${moles} moles on average.`;
  // The chance of finding any one mole is that of winning a game with one.
  const found = moleOdds({ ...rules, moles: 1 }).win;
  const otherRng = rng.clone();
  showOdds("mole", { "game won": win, "a mole found": found }, (count) => {
    const game = WhackAMole.standard({ rng: otherRng, rules });
    for (let cell = 0; !game.isOver; cell++) game.whack(...place(cell));
    if (game.status === "won") count("game won");
    count("a mole found", game.score / moles);
  });
}
