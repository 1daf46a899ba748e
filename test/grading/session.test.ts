import { describe, expect, it } from "vitest";
import { pressOn, promptOf } from "../../src/grading/engine/prompts";
import { textOf } from "../../src/grading/engine/subject";

const step = (output, ending = "waiting") => ({ output, ending, calls: [] });

/** What is typed into a program that waits behind this output, and then always gives `next`. */
async function typedAfter(output, next = step("", "returned")) {
  const typed = [];
  await pressOn({ type: async (line) => typed.push(line) && next }, step(output));
  return typed;
}

describe("a waiting program", () => {
  it.each([
    "Press Enter to roll",
    "Rules\nHit any key...\n\n",
    "Ready? Please push the [Return] key.",
    ">>> press <ENTER> <<<",
    "Done. press enter",
  ])("gets Enter after %j", async (output) => {
    expect(await typedAfter(output)).toEqual([""]);
  });

  it.each(["What is your name?", "Player name: ", "Enter the player's name, please:"])(
    "gets a name after %j",
    async (output) => {
      expect(await typedAfter(output)).toEqual(["Player"]);
    },
  );

  it.each([
    "Type your wager and press Enter:",
    "Press Enter after each number:",
    "Press Enter to roll. How much do you bet?",
    "Press Enter to roll.\nWager:",
    "Your name is on the board now, so enter your wager:",
    "Express any amount:",
  ])("is left waiting after %j, which asks for more", async (output) => {
    expect(await typedAfter(output)).toEqual([]);
  });

  it("gets five pauses at most", async () => {
    expect(await typedAfter("Press Enter", step("Press Enter"))).toHaveLength(5);
  });

  it("has asked its last line, of which the end is enough", () => {
    expect(promptOf(step("One\nTwo\n Three: \n"))).toBe(" Three:");
    expect(promptOf(step(`${"a".repeat(999)}${"b".repeat(300)}`))).toBe("b".repeat(300));
  });
});

it.each([
  ["printed", undefined, "printed"],
  ["", "returned", "returned"],
  ["printed", "returned", "printed\nreturned"],
  ["both", "both\n", "both"],
])("takes printed %j and returned %j as one text", (output, returned, text) => {
  expect(textOf({ output, returned })).toBe(text);
});
