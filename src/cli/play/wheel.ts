import { Game, GameWheel, type Rng } from "../../games/index";

export interface WheelFlags {
  readonly prizes?: readonly number[];
  readonly scramble?: boolean;
  readonly sort?: boolean;
  readonly show?: boolean;
}

export function playWheel(rng: Rng | undefined, flags: WheelFlags): void {
  const wheel = new GameWheel({ rng, prizes: flags.prizes });
  if (flags.scramble) wheel.scramble();
  if (flags.sort) wheel.sort();
  console.log(flags.show ? wheel.toString() : Game.format(Game.play(wheel)));
}
