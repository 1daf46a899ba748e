import { DiceGame, type DiceRules, GameError, parseWager, type Rng } from "../../games/index";
import { CliError } from "../../os/cli-error";
import { ask, typedLines } from "./typed-lines";

export async function playDice(rng: Rng | undefined, rules: DiceRules): Promise<void> {
  const game = new DiceGame({ rng, rules });
  ask(game.prompt);
  for await (const line of typedLines()) {
    try {
      console.log(game.format(game.play(parseWager(line))));
      return;
    } catch (error) {
      if (!(error instanceof GameError && process.stdin.isTTY)) throw error;
      console.error(error.message);
      ask(game.prompt);
    }
  }
  if (!process.stdin.isTTY) {
    throw new CliError("The input ended before a wager. Try: echo 50 | course-games dice");
  }
  console.log();
}
