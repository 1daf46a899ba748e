import fc from "fast-check";
import { expect, it } from "vitest";
import { Game, GameWheel, JavaRandom } from "../../src/games/index";
import { checkTranscript } from "../../src/grading/index";
import { LISTING, MIXED_PLAY, RED_PLAY } from "../support/handout";
import { expectDefensible, told, troubles } from "../support/reports";

function check(text) {
  const report = checkTranscript("wheel", text);
  expectDefensible(report);
  return report;
}

const PLAY_CHECKS = ["wheel/play-total", "wheel/play-wording"];
const MENU =
  "1 - Play\n2 - Sort by color\nTotal games: 2\nThree reds double your money!\nColor: red, Prize Amount: $10";
const totalLast = (play) => play.replace(/^(.*)\n([\s\S]*)/, "$2\n$1");

it.each([
  [MIXED_PLAY, PLAY_CHECKS],
  [RED_PLAY.replaceAll("Amount", "amount").replaceAll("\n", " \r\n\r\n"), PLAY_CHECKS],
  [`${MIXED_PLAY}%   \n${RED_PLAY}bash-5.1$`, PLAY_CHECKS],
  [LISTING, ["wheel/to-string"]],
  [`${MIXED_PLAY}\nColor: red, Prize Amount: $10\nThanks for 1 game!`, PLAY_CHECKS],
  [`Color: red, Prize Amount: $10\n${RED_PLAY}`, PLAY_CHECKS],
  [`Three reds double your money!\n${MIXED_PLAY}`, PLAY_CHECKS],
  [
    [MENU, LISTING, LISTING, RED_PLAY, MENU, MIXED_PLAY, MENU].join("\n"),
    ["wheel/to-string", ...PLAY_CHECKS],
  ],
])("passes the checks that the text speaks to (%#)", (text, ids) => {
  const report = check(text);
  expect(troubles(report), told(report)).toEqual({});
  expect(report.checks.map((each) => each.id)).toEqual(ids);
});

it.each([
  [
    RED_PLAY,
    "820",
    "410",
    "play-total",
    "The spins are red, red, red, so the total is (50 + 130 + 230) × 2. where: output line 1 expected: Total prize money: $820",
  ],
  [RED_PLAY, /820|\nThree.*/g, "", "play-wording", "Print the total first", "play-total"],
  [RED_PLAY.replace("820", "410"), /\nThree.*/g, "", "play-total", "× 2"],
  [
    `${MIXED_PLAY}\nThree blues = double your money!`,
    "7000",
    "14000",
    "play-total",
    "4000 + 2400 + 600, not doubled",
  ],
  [MIXED_PLAY, "7000", "-7000", "play-total", "actual: Total prize money: $-7000"],
  [MIXED_PLAY, "7000", "7,000", "play-wording", "but is a comma"],
  [MIXED_PLAY, "7000", "7000.00", "play-wording", "but is a period"],
  [MIXED_PLAY, "Total prize money", "Total", "play-wording", "expected: Total prize money: $7000"],
  [MIXED_PLAY, "Total", "Totl", "play-wording", "character 4"],
  [MIXED_PLAY, "black", "Black", "play-wording", 'a capital "B"'],
  [MIXED_PLAY, "black", "green", "play-wording", "actual: Spin 1 - Color: green", "play-total"],
  [MIXED_PLAY, "$600", "$6.5", "play-wording", "actual: Spin 3", "play-total"],
  [MIXED_PLAY, "$600", "$-600", "play-wording", "actual: Spin 3", "play-total"],
  [MIXED_PLAY, "Spin ", "Spin", "play-wording", "actual: Spin1"],
  [MIXED_PLAY, "Spin 2 - ", "", "play-wording", "expected: Spin 2 - Color: blue"],
  [MIXED_PLAY, "$7000", "$7000 in all", "play-wording", "should be the end of the line"],
  [MIXED_PLAY, "$600", "$2147483648", "play-wording", "actual: Spin 3", "play-total"],
  [MIXED_PLAY, "black", "pink", "play-wording", "expected: Spin 1 - Color: red", "play-total"],
  [MIXED_PLAY, /Spin 3 - Color: (blue)/g, "blue", "play-wording", "actual: blue, Prize"],
  [RED_PLAY, "= double your money!", "pay double", "play-wording", "actual: Three reds pay"],
  [
    RED_PLAY.replace("820", "821"),
    /\nThree.*/g,
    "",
    "play-total play-wording",
    "actual: no bonus line",
  ],
  [LISTING, "1 - Color: red", "1 - Color: blue", "to-string", "Index 1 must be red."],
  [LISTING, /\n2 - [\s\S]*/g, "", "to-string", "$4000 1 - Color"],
  [MIXED_PLAY, "Spin 2", "Spin #2", "play-wording", "where: output line 3"],
  [MIXED_PLAY, /Spin \d - /g, "", "play-wording", "expected: Spin 1 - Color: black"],
  [MIXED_PLAY, /\nSpin 3.*/g, "", "play-wording", "each of the 3 spins", "play-total"],
  [
    MIXED_PLAY,
    /$/g,
    "\nSpin 4 - Color: red, Prize Amount: $10",
    "play-wording",
    "each of the 3 spins",
    "play-total",
  ],
  [
    MIXED_PLAY,
    /$/g,
    "\nThree blues = double your money!",
    "play-wording",
    "where: output line 5 expected: no bonus line",
  ],
  [
    RED_PLAY,
    /\nThree.*/g,
    "",
    "play-wording",
    "expected: Three reds = double your money! actual: no bonus line",
  ],
  [RED_PLAY, "reds", "blues", "play-wording", "expected: Three reds"],
  [RED_PLAY, "reds", "rds", "play-wording", "actual: Three rds"],
  [
    `${totalLast(RED_PLAY)}\n${totalLast(MIXED_PLAY)}`,
    "",
    "",
    "play-wording",
    `expected: ${RED_PLAY.replaceAll("\n", " ")}`,
  ],
  [
    LISTING,
    "7 - Color: red",
    "7 - Color: blue",
    "to-string",
    "where: output line 8 expected: 7 - Color: red, Prize Amount: $50",
  ],
  [LISTING, "12 - ", "12: ", "to-string", "where: output line 13"],
  [
    `${LISTING.replace(/\n19.*/, "")}\n${LISTING}`,
    "",
    "",
    "to-string",
    "found 19. where: output line 1 expected: 20 lines, numbered from 0",
  ],
  [`${LISTING}\n20 - Color: black, Prize Amount: $1`, "", "", "to-string", "found 1."],
  ["Hello", "", "", "play-wording", "actual: Hello"],
  ["", "", "", "play-wording", "actual: (nothing)"],
])("fails one check for one fault (%#)", (text, from, to, failed, phrase, skipped) => {
  const report = check(text.replaceAll(from, () => to));
  expect(troubles(report)).toEqual({ failed, skipped });
  expect(told(report)).toContain(phrase);
});

it("passes what the reference prints for any seed and prizes, and fails any other total", () => {
  const prizes = fc.array(fc.nat(2 ** 31 - 1), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(fc.integer(), prizes, fc.integer({ min: 1, max: 99 }), (seed, list, error) => {
      const wheel = new GameWheel({ prizes: list, rng: new JavaRandom(seed) });
      wheel.scramble();
      const [first, second] = [Game.play(wheel), Game.play(wheel)];
      const print = (total) =>
        [wheel, Game.format(first), Game.format({ ...second, total })].join("\n");
      expect(troubles(check(print(second.total)))).toEqual({});
      expect(troubles(check(print(second.total + error)))).toEqual({ failed: "play-total" });
    }),
  );
});
