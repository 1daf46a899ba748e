import type { GameWheel } from "./GameWheel.ts";

/** The wheel game: three spins, and three of one color double the sum. */
// biome-ignore lint/complexity/noStaticOnlyClass: the handout asks for Game.play
export class Game {
  static play(wheel: GameWheel): void {
    const spins = [wheel.spinWheel(), wheel.spinWheel(), wheel.spinWheel()];
    let total = 0;
    for (const slice of spins) {
      total += slice.getPrizeAmount();
    }

    const color = spins[0].getColor();
    const doubled = spins.every((slice) => slice.getColor() === color);
    if (doubled) {
      total *= 2;
    }

    console.log(`Total prize money: $${total}`);
    for (let i = 0; i < spins.length; i++) {
      console.log(`Spin ${i + 1} - ${spins[i]}`);
    }
    if (doubled) {
      console.log(`Three ${color}s = double your money!`);
    }
  }
}
