import { describe, expect, it } from "vitest";
import { judgeModel } from "../support/programs";

async function runBehind(game, check, ...edits) {
  const { checks } = await judgeModel(game, edits);
  return checks.find(({ id }) => id === `${game}/${check}`).evidence.transcript.split("\n");
}

describe("a failure shows its run", () => {
  it("with the typed wager where a terminal would echo it", async () => {
    expect(await runBehind("dice", "tier", ["< 15", "<= 15"], ["nextInt(6)", "2"])).toEqual([
      "Enter your wager amount:",
      "[grader types: 15]",
      "Small bet.",
      "Rolling the dice!",
      "You rolled 3 and 3.",
      "You lose.",
      "You won $0",
      "[the program ends]",
    ]);
  });

  it("with the calls that were made, what they returned, and what the grader set", async () => {
    const lines = await runBehind(
      "mole",
      "whack",
      ["this.molesLeft++;", 'println("\\x1b[31mPlaced");'],
      ["this.molesLeft--;", "null.x;"],
    );
    expect(lines.slice(0, 4)).toEqual([
      "[grader calls: new WhackAMole(50, 10)]",
      "[grader calls: place(1, 1)]",
      "Placed",
      "[returns: true]",
    ]);
    expect(lines.slice(-3)).toEqual([
      "[grader sets: molesLeft = 2]",
      "[grader calls: whack(1, 1)]",
      expect.stringMatching(/^\[stopped: TypeError/),
    ]);
  });

  it("with the spins that were set", async () => {
    const lines = await runBehind("wheel", "play-total", ["total *= 2;", ";"]);
    expect(lines.slice(1, 4)).toEqual([
      "[grader sets: the next spins land on black $259, black $442, black $1113]",
      "[grader calls: Game.play(wheel)]",
      "Total prize money: $1814",
    ]);
  });

  it("shortened to its start and its last move", async () => {
    const lines = await runBehind(
      "mole",
      "main-attempts",
      [" && game.attemptsLeft > 0", ""],
      ["10 moles.", `10 moles.${" and so on".repeat(999)} Go!`],
    );
    expect(lines[0]).toMatch(/^You have 50 attempts.*….*Go!$/);
    expect(lines[0]).toHaveLength(160);
    expect(lines.slice(2, 4)).toEqual(["[49 moves left out]", "Row and column:"]);
    expect(lines.filter((line) => line.startsWith("[grader"))).toHaveLength(2);
    expect(lines.slice(-2)).toEqual(["Row and column:", "[the program waits for input]"]);
  });
});
