import { Slice } from "./Slice.ts";

const COLORS = ["black", "red", "blue"];
const PRESET_PRIZES = [
  4000, 10, 200, 30, 400, 5000, 600, 50, 800, 90, 10000, 110, 1200, 130, 1400, 15000, 1600, 230,
  2400, 190,
];

function colorAt(index: number): string {
  if (index % 5 === 0) {
    return "black";
  }
  return index % 2 === 1 ? "red" : "blue";
}

function randomBelow(bound: number): number {
  return Math.floor(Math.random() * bound);
}

/** A prize wheel of 20 slices. */
export class GameWheel {
  private readonly slices: Slice[];
  private currentPos = 0;

  constructor(prizes: number[] = PRESET_PRIZES) {
    this.slices = prizes.map((prize, index) => new Slice(colorAt(index), prize));
  }

  getSlice(index: number): Slice {
    return this.slices[index];
  }

  /** Moves to another slice. The next ten are half again as likely as the other nine. */
  spinWheel(): Slice {
    // Of the 48 numbers, three give each step from 1 to 10, and two each step from 11 to 19.
    const step = (randomBelow(48) % 19) + 1;
    this.currentPos = (this.currentPos + step) % this.slices.length;
    return this.slices[this.currentPos];
  }

  /** Reorders the slices at random. Each index keeps its color. */
  scramble(): void {
    for (const color of COLORS) {
      const pile = this.slicesOf(color);
      for (let i = pile.length - 1; i > 0; i--) {
        const other = randomBelow(i + 1);
        [pile[i], pile[other]] = [pile[other], pile[i]];
      }
      this.dealBack(color, pile);
    }
  }

  /** Makes the prizes rise within each color. Each index keeps its color. */
  sort(): void {
    for (const color of COLORS) {
      const pile = this.slicesOf(color);
      pile.sort((a, b) => a.getPrizeAmount() - b.getPrizeAmount());
      this.dealBack(color, pile);
    }
  }

  private slicesOf(color: string): Slice[] {
    return this.slices.filter((slice) => slice.getColor() === color);
  }

  private dealBack(color: string, pile: Slice[]): void {
    let next = 0;
    for (let i = 0; i < this.slices.length; i++) {
      if (colorAt(i) === color) {
        this.slices[i] = pile[next++];
      }
    }
  }

  toString(): string {
    return this.slices.map((slice, index) => `${index} - ${slice}`).join("\n");
  }
}
