import {
  type Coordinates,
  GameError,
  isGiveUp,
  type MoleRules,
  parseCoordinates,
  type Rng,
  WhackAMole,
} from "../../games/index";
import { ENDING_SENTENCES, MOVE_PROMPT, openingLines } from "../../games/mole/whack-result";
import { ask, typedLines } from "./typed-lines";

const TRIED = ".";

export async function playMole(rng: Rng | undefined, rules: MoleRules): Promise<void> {
  const game = WhackAMole.standard({ rng, rules });
  console.log(openingLines(game).join("\n"));
  const tried = new Set<string>();
  if (process.stdout.isTTY) console.log(`A ${TRIED} marks a cell that you have tried.`);
  showGrid(game.printGridToUser(), tried);

  for await (const move of typedMoves()) {
    if (isGiveUp(move)) {
      game.giveUp();
      console.log(ENDING_SENTENCES[game.status]);
      showGrid(game.printGrid(), tried);
      return;
    }
    const result = game.whack(move.x, move.y);
    if (result.outcome === "miss") tried.add(`${move.x} ${move.y}`);
    showGrid(game.printGridToUser(), tried);
    console.log(game.format(result));
    if (game.isOver) return;
  }
  if (process.stdin.isTTY) console.log();
}

/** Asks until it can read a move, which may come as one number on each of two lines. */
async function* typedMoves(): AsyncGenerator<Coordinates, void> {
  let row = "";
  ask(`${MOVE_PROMPT} `);
  for await (const line of typedLines()) {
    try {
      yield parseCoordinates(row + line);
      row = "";
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      row = error.code === "incomplete-coordinates" ? `${row}${line}\n` : "";
      if (row === "") console.error(error.message);
    }
    ask(row === "" ? `${MOVE_PROMPT} ` : "Column: ");
  }
}

function showGrid(grid: string, tried: ReadonlySet<string>): void {
  console.log(process.stdout.isTTY ? numbered(grid, tried) : grid);
}

/** The grid with row and column numbers, and with the misses marked. */
function numbered(grid: string, tried: ReadonlySet<string>): string {
  const rows = grid.split("\n");
  const marked = rows.map((row, x) => [
    x,
    ...row.split(" ").map((cell, y) => (tried.has(`${x} ${y}`) ? TRIED : cell)),
  ]);
  const width = `${rows.length - 1}`.length;
  const heading = ["", ...rows.keys()];
  return [heading, ...marked]
    .map((cells) => cells.map((cell) => `${cell}`.padStart(width)).join(" "))
    .join("\n");
}
