import { createInterface } from "node:readline/promises";

/** A square grid of "*" (empty), "M" (mole) and "W" (whacked mole). */
export class WhackAMole {
  score = 0;
  molesLeft = 0;
  attemptsLeft: number;
  moleGrid: string[][] = [];

  constructor(numAttempts: number, gridDimension: number) {
    this.attemptsLeft = numAttempts;
    for (let x = 0; x < gridDimension; x++) {
      this.moleGrid.push(new Array(gridDimension).fill("*"));
    }
  }

  /** Puts a mole on a free cell, and says whether it could. */
  place(x: number, y: number): boolean {
    if (!this.isOnGrid(x, y) || this.moleGrid[x][y] !== "*") {
      return false;
    }
    this.moleGrid[x][y] = "M";
    this.molesLeft++;
    return true;
  }

  whack(x: number, y: number): void {
    if (!this.isOnGrid(x, y)) {
      return;
    }
    this.attemptsLeft--;
    if (this.moleGrid[x][y] === "M") {
      this.moleGrid[x][y] = "W";
      this.score++;
      this.molesLeft--;
    }
  }

  printGridToUser(): void {
    for (const row of this.moleGrid) {
      console.log(row.join(" ").replaceAll("M", "*"));
    }
  }

  printGrid(): void {
    for (const row of this.moleGrid) {
      console.log(row.join(" "));
    }
  }

  private isOnGrid(x: number, y: number): boolean {
    return x >= 0 && x < this.moleGrid.length && y >= 0 && y < this.moleGrid.length;
  }
}

async function main(): Promise<void> {
  const game = new WhackAMole(50, 10);
  while (game.molesLeft < 10) {
    game.place(Math.floor(Math.random() * 10), Math.floor(Math.random() * 10));
  }

  const input = createInterface({ input: process.stdin, output: process.stdout });
  console.log("You have 50 attempts to whack 10 moles. Type -1 -1 to give up.");
  while (game.molesLeft > 0 && game.attemptsLeft > 0) {
    game.printGridToUser();
    const line = await input.question("Row and column: ");
    const [x, y] = line.split(" ").map((word) => Number.parseInt(word, 10));
    if (x === -1 && y === -1) {
      game.printGrid();
      break;
    }
    game.whack(x, y);
    console.log(`Score: ${game.score}, attempts left: ${game.attemptsLeft}`);
  }
  console.log(game.molesLeft === 0 ? "You win!" : "Game over.");
  input.close();
}

main();
