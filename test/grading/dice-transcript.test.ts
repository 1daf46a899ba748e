import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DiceGame, JavaRandom } from "../../src/games/index";
import { checkTranscript } from "../../src/grading/index";
import { DICE_SAMPLES } from "../support/handout";
import { refusal } from "../support/refusal";
import { expectDefensible, told, troubles } from "../support/reports";

const PROMPT = "Enter your wager amount: ";
const RUNS = DICE_SAMPLES.map(({ typed, text }) => `${PROMPT}\n${typed}\n${text}\n`);
const [DRAW, LOSS, BIG, INVALID] = RUNS;
const unechoed = (run) => run.replace(/\n[-\d.]+\n/, "\n");
const swap = (run, from, to) => {
  expect(run).toContain(from);
  return run.replace(from, () => to);
};

function check(text, input) {
  const report = checkTranscript("dice", text, { input });
  expectDefensible(report);
  return report;
}

describe("passes", () => {
  it.each([
    ...RUNS,
    RUNS.join(""),
    RUNS.join("\nThanks! Press Enter to exit.\nYour small bet helps.\n"),
  ])("the handout's runs (%#)", (text) => {
    expect(check(text).checks.map(({ id, status }) => `${id} ${status}`)).toEqual(
      ["wording", "tier", "roll", "outcome", "payout"].map((id) => `dice/${id} passed`),
    );
  });

  it.each([
    ["CRLF and a BOM", `\ufeff${DRAW.replaceAll("\n", "\r\n")}`],
    ["bare CRs", DRAW.replaceAll("\n", "\r")],
    ["stray spaces and blank lines", DRAW.replaceAll("\n", " \t\n\n  ")],
    ["no-break and zero-width spaces", DRAW.replaceAll(" ", "\u00a0\u200b")],
    ["the wager on the prompt's line", swap(DRAW, " \n50.00", " $50.00")],
    [
      "color and title codes",
      `\x1b]0;java DiceGame\x07${DRAW.replace(/^.+$/gm, "\x1b[0;32m$&\x1b(B\x1b[m")}`,
    ],
    ["a Unix shell", `me@lab-7:~/big winner$ java DiceGame\n${DRAW.trim()}me@lab-7:~$ `],
    ["PowerShell", `PS C:\\draw> java DiceGame\n${DRAW.trim()}PS C:\\draw> `],
    ["an IDE", `"C:\\jdk\\bin\\java.exe" DiceGame\n${DRAW}\nProcess finished with exit code 0\n`],
    [
      "a banner that quotes the rules",
      `Place your wager!\nRoll 2 and 12 to get this. Big winner!\n${DRAW}`,
    ],
    ["a time on every line", DRAW.replace(/^(?=.)/gm, "2025-02-03T10:11:12.1234567Z ")],
    [
      "a date, a time and a tag on every line",
      DRAW.replace(/^(?=.)/gm, "2025-02-03 10:11:12 [java] "),
    ],
    ["a container's name on every line", `Attaching\n${DRAW.replace(/^(?=.)/gm, "app-1  | ")}`],
    ["an IDE's marks on every line", DRAW.replace(/^(?=.)/gm, "ÏÏ§Ï").replace("ÏÏ§Ï50", "¼¼§Ï50")],
    ["quoting marks on every line", DRAW.replace(/^(?=.)/gm, "> ")],
    [
      "a progress bar before the wager",
      swap(DRAW, "50.00", "<=====----> 75% EXECUTING [3s]\n> :run\n50.00"),
    ],
    [
      "a progress bar that the wager runs into",
      swap(DRAW, "50.00", "<=====----> 75% EXECUTING [13s]50.00"),
    ],
    ["a build tool's text on the last line", `${DRAW.trim()}[INFO] BUILD SUCCESS`],
    ["an exit message on the last line", `${BIG.trim()}Exit code 0`],
    ["a shell's mark on the last line", `${DRAW.trim()}%`],
    ["a decimal comma in the wager", swap(swap(DRAW, "50.00", "50,25"), "$50.0", "$50,25")],
    [
      "prompts that come after their wagers",
      RUNS.map((run) => run.replace(/^(.*)\n(.*)\n/, "$2\n$1")).join(""),
    ],
    ["one decimal behind a comma", swap(swap(DRAW, "50.00", "50,5"), "$50.0", "$50,5")],
    ["thousands in the wager", swap(swap(BIG, "99.99", "1,000.5"), "1499.85", "15007.5")],
    [
      "winnings that Java writes with a negative exponent",
      swap(swap(swap(DRAW, "50.00", "0.0001"), "Medium", "Small"), "$50.0", "$1.0E-4"),
    ],
    ["a number in the banner", `2025\n${DRAW}`],
    ["a number that is no wager", swap(DRAW, "50.00", "5 dollars\n50.00")],
    ["a note with a number before the wager", swap(DRAW, "50.00", "Limit 9\n50.00")],
    ["talk of dice that shows none", swap(DRAW, "Rolling the dice!", "We roll 2 dice")],
    ["a number after the run", `${DRAW}7\n${LOSS}`],
    ["a question asked again", `${PROMPT}lots\nType a number.\n${DRAW}`],
    ["a loop that ends at a prompt", DRAW + PROMPT],
    ["sentences that share a line", swap(swap(DRAW, "2.\n", "2.  "), "bet.\n", "bet.")],
    [
      "extra lines that look like sentences",
      swap(DRAW, "Draw.", "Not a big win.\nDraw.\nYou win 1 times your wager: 9"),
    ],
  ])("with %s", (_name, text) => {
    expect(troubles(check(text))).toEqual({});
  });

  it.each([
    "1,499.85",
    "1499.850",
    "1499.854",
    "1.49985E3",
    "149985E-2",
    "1.49985e+03",
    "1499,85",
    "1.499,85",
    "1\u202f499,85",
    "1'499.85",
  ])("the amount $%s", (amount) => {
    expect(troubles(check(swap(BIG, "1499.85", amount)))).toEqual({});
  });

  it.each(["$0", "$.00", "$-0.0", "-$0.00", "$0.005"])("%s for nothing", (amount) => {
    expect(troubles(check(swap(LOSS, "$0.0", amount)))).toEqual({});
  });

  it("a large amount to one part in a million, and no further", () => {
    const won = (amount) => troubles(check(swap(unechoed(BIG), "1499.85", amount), "1e6"));
    expect([won("1.5000014E7"), won("1.5000016E7")]).toEqual([{}, { failed: "payout" }]);
  });
});

describe("the wager", () => {
  it("is taken from the input, unless the text shows another, which is then named", () => {
    expect(troubles(check(swap(unechoed(DRAW), " \n", ""), " $50\r\n"))).toEqual({});
    expect(check(DRAW, "5")).toMatchObject({
      passed: true,
      notes: ["The wager 5 was given, but the text shows 50.00, which counts."],
    });
  });

  it("may be given once a run, or once for every run that has no echo", () => {
    expect(troubles(check(RUNS.map(unechoed).join(""), "50\r\n3.5\n\n99.99\n-27"))).toEqual({});
    expect(troubles(check(unechoed(DRAW) + BIG + unechoed(DRAW), "50"))).toEqual({});
    expect(refusal(() => check(DRAW, "1\n2"))).toMatch(
      /^invalid-option: The input has 2 wagers, but the text has 1 runs. Give one/,
    );
    expect(refusal(() => check(DRAW, "lots"))).toMatch(/^invalid-wager/);
  });

  it("leaves undecided what depends on it, if it is unknown", () => {
    const report = check(BIG + unechoed(DRAW) + BIG);
    expect(troubles(report)).toEqual({ undecided: "tier payout" });
    expect(report).toMatchObject({ passed: true, needsReview: true, score: 5, maxScore: 5 });
    expect(troubles(check(swap(DRAW, "50.00", "fifty")))).toEqual({ undecided: "tier payout" });
  });

  it("is not looked for among the lines of the round", () => {
    expect(troubles(check(`${unechoed(DRAW)}50\n`))).toEqual({ undecided: "tier payout" });
    expect(troubles(check(swap(unechoed(DRAW), "Draw.", "50\nDraw.")))).toEqual({
      undecided: "tier payout",
    });
  });

  it("is not counted against the runs of a text that has none", () => {
    expect(troubles(check("Hello", "1\n2"))).toEqual({ failed: "wording" });
  });

  it("is not needed to judge a loss", () => {
    expect(troubles(check(unechoed(LOSS)))).toEqual({ undecided: "tier" });
    expect(troubles(check(swap(unechoed(LOSS), "$0.0", "$3.5")))).toEqual({
      undecided: "tier",
      failed: "payout",
    });
  });
});

describe("charges a slip of wording to the wording alone", () => {
  it.each([
    ["Draw.", "draw.", 'character 1 should be a capital "D", but is a lowercase "d"'],
    ["Draw.", "Draw", "character 5 should be a period, but is the end of the line"],
    ["Draw.", "Draw!", "but is an exclamation point"],
    ["Draw.", "Drew.", "expected: Draw."],
    ["Draw.", "It is a draw, friend", "expected: Draw."],
    ["Medium bet.", "Medum bet,", "expected: Medium bet."],
    ["Medium bet.", "That is a medium sized wager.", "expected: Medium bet."],
    ["Medium bet.", "Medium  bet.", 'should be a lowercase "b", but is a space'],
    ["Medium bet.", "Medium\tbet.", "but is a tab"],
    ["amount: ", "amount?", 'should be a colon, but is "?"'],
    ["Enter your wager amount: ", "How much do you bet:", "expected: Enter your wager amount:"],
    ["3 and 2.", "a 3, and a 2 for 5", "but is a lowercase"],
    ["3 and 2.", "3.00 and 2.00.", "expected: You rolled 3 and 2."],
    ["You rolled 3 and 2.", "Your 1st roll: 3+2", "expected: You rolled 3 and 2."],
    ["3 and 2.", "3, 2.", "but is a comma"],
    ["3 and 2.", "3.0 and 2.0.", "expected: You rolled 3 and 2."],
    ["You rolled 3 and 2.", "Yuo roled 3 and 2.", "expected: You rolled 3 and 2."],
    ["You rolled 3 and 2.", "The 2 dice show 3 & 2", "expected: You rolled 3 and 2."],
    ["You rolled 3 and 2.", "Dice: [3] [2]", "expected: You rolled 3 and 2."],
    ["You won $50.0", "You wn $50.0", "expected: You won $50.0"],
    ["You won $50.0", "Your winnings are 50.0 dollars.", "expected: You won $50.0"],
    ["$50.0", "$50.0.", "should be the end of the line"],
    [
      "Draw.\nYou won $50.0",
      "You won $50.0\nDraw.",
      "Print the winnings after the outcome. input: 50.00 where: output line 6 expected: Draw. You won $50.0 actual: You won $50.0 Draw.",
    ],
  ])("%j as %j", (from, to, phrase) => {
    const report = check(swap(DRAW, from, to));
    expect(troubles(report)).toEqual({ failed: "wording" });
    expect(told(report)).toContain(phrase);
  });

  it("aims at the nearer of the two wordings", () => {
    const expected = (text) => check(swap(BIG, "Big Winner!", text)).checks[0].evidence.expected;
    expect(["Big winner.", "Big Winner", "A big winner!"].map(expected)).toEqual([
      "Big winner!",
      "Big Winner!",
      "Big winner!",
    ]);
  });

  it("reads on behind a misspelled prompt with no newline", () => {
    expect(troubles(check(swap(unechoed(DRAW), "amount: \n", ""), "50"))).toEqual({
      failed: "wording",
    });
    expect(told(check(swap(unechoed(DRAW), "amount: \n", ""), "50"))).toContain(
      "actual: Enter your wager ^",
    );
  });

  it("still tells runs apart", () => {
    expect(troubles(check(RUNS.join("").replaceAll("Enter", "Type")))).toEqual({
      failed: "wording",
    });
    expect(
      troubles(check(RUNS.map(unechoed).join("").replaceAll(PROMPT, ""), "50\n3.5\n99.99\n-27")),
    ).toEqual({ failed: "wording" });
    expect(troubles(check(swap(DRAW, "You won $50.0", "") + BIG))).toEqual({ failed: "wording" });
    const bare = (run) => run.replace(/^(.*\n){3}/, "");
    expect(troubles(check(bare(DRAW) + bare(BIG), "50\n99.99"))).toEqual({
      failed: "wording",
      skipped: "tier",
    });
  });

  it("takes only the first of several look-alikes", () => {
    expect(troubles(check(swap(DRAW, "Draw.", "A draw.\nNot a big win.")))).toEqual({
      failed: "wording",
    });
  });

  it("reads a win in other words", () => {
    expect(told(check(swap(BIG, "Big Winner!", "A big, lucky win")))).toContain(
      "actual: A big, lucky win ^",
    );
  });

  it("still judges what comes before a late prompt", () => {
    const late = `50\n${DICE_SAMPLES[0].text}\n`.replace("You won", `${PROMPT}\nYou won`);
    expect(troubles(check(late, "50"))).toEqual({ failed: "wording" });
  });

  it("quotes a missing sentence only if the round shows what it should be", () => {
    const expected = (text) => check(text).checks[0].evidence.expected;
    expect(expected(swap(unechoed(DRAW), "You won $50.0", ""))).toMatch(/^a line like "You won/);
    expect(expected(swap(DRAW, PROMPT, ""))).toBe("Enter your wager amount:");
  });

  it.each([
    ["Medium bet.", "tier", "the comment on the wager", 1],
    ["Draw.", "outcome", "the outcome", 5],
    ["You won $50.0", "payout", "the winnings", 6],
    ["You rolled 3 and 2.", "roll outcome", "the line with the two dice", 3],
  ])("and skips what a missing %j would show", (line, skipped, name, lineBefore) => {
    const report = check(swap(DRAW, line, ""));
    expect(troubles(report)).toEqual({ failed: "wording", skipped });
    expect(told(report)).toContain(name);
    expect(report.checks[0].evidence).toMatchObject({
      line: lineBefore,
      expected: line.includes("rolled") ? `a line like "${line}"` : line,
    });
  });

  it("and points at a line that stands in a sentence's place", () => {
    const { evidence } = check(swap(DRAW, "$50.0", "$undefined")).checks[0];
    expect(evidence).toMatchObject({ line: 7, actual: "You won $undefined" });
  });
});

describe("fails", () => {
  it("with the line, the input and both texts", () => {
    expect(check(`\r\n${swap(DRAW, "Medium", "Small")}`).checks[1]).toEqual({
      id: "dice/tier",
      title: "The comment fits the wager",
      status: "failed",
      points: 0,
      maxPoints: 1,
      message: "A wager of 50.00 is medium: small starts above 0, medium at 15 and high at 60.",
      evidence: { input: "50.00", expected: "Medium bet.", actual: "Small bet.", line: 4 },
    });
  });

  it.each([
    [BIG, "1499.85", "1499", { failed: "payout" }, "1 and 1 make 2, which pays 15 × the wager"],
    [BIG, "1499.85", "1499.856", { failed: "payout" }, "expected: You won $1499.85"],
    [BIG, "1499.85", "14.9985", { failed: "payout" }, "actual: You won $14.9985"],
    [BIG, "1499.85", "NaN", { failed: "payout" }, "actual: You won $NaN"],
    [BIG, "$1499.85", "-$1499.85", { failed: "payout" }, "actual: You won -$"],
    [INVALID, "$0.0", "$-135.0", { failed: "payout" }, "An invalid wager becomes 0"],
    [DRAW, "3 and 2", "3 and 3", { failed: "outcome" }, "3 and 3 make 6"],
    [
      DRAW,
      "3 and 2",
      "0 and 5",
      { failed: "roll", skipped: "outcome" },
      "expected: two whole numbers from 1 to 6",
    ],
    [DRAW, "3 and 2", "2 and 7", { failed: "roll", skipped: "outcome" }, "from 0 to 5 and add 1"],
    ...["13 and 2", "3 and 12", "[13] [2]", "3.05 and 2", "3 and 2.05"].map((dice) => [
      DRAW,
      "3 and 2",
      dice,
      { failed: dice.includes("[") ? "wording roll" : "roll", skipped: "outcome" },
      "A die shows",
    ]),
    [BIG, "1499.85", "Infinity", { failed: "payout" }, "actual: You won $Infinity"],
    [BIG, "1499.85", "1.49985E13", { failed: "payout" }, "× the wager"],
    [BIG, "1499.85", "1.499", { failed: "payout" }, "× the wager"],
    [BIG, "1499.85", "1.499,00", { failed: "payout" }, "× the wager"],
    [DRAW, "3 and 2", "2.5 and 2.5", { failed: "roll", skipped: "outcome" }, "A die shows"],
    [DRAW, "3 and 2", "-3 and 2", { failed: "roll", skipped: "outcome" }, "A die shows"],
  ])("a broken rule (%#)", (run, from, to, expected, phrase) => {
    const report = check(swap(run, from, to));
    expect(troubles(report)).toEqual(expected);
    expect(told(report)).toContain(phrase);
  });

  it("a list of all the expected phrases", () => {
    const phrases = `${PROMPT}\nInvalid bet.\nSmall bet.\nMedium bet.\nHigh roller.\nYou rolled 1 and 1.\nBig winner!\nMedium winner!\nSmall winner.\nDraw.\nYou lose.\nYou won $0.0`;
    for (const text of [phrases, phrases.replaceAll("\n", " ")]) {
      expect(troubles(check(text))).toEqual({ failed: "tier outcome", undecided: "payout" });
    }
  });

  it.each([
    ["", "there is nothing to check"],
    ["Hello", "actual: Hello"],
    [PROMPT, "stops before the comment on the wager"],
  ])("%j, which has no game in it", (text, phrase) => {
    expect(check(text)).toMatchObject({
      score: 0,
      maxScore: 1,
      checks: [{ id: "dice/wording", status: "failed" }],
    });
    expect(told(check(text))).toContain(phrase);
  });
});

describe("for any seed, wager and wording", () => {
  const rounds = fc
    .record({
      seed: fc.integer(),
      cents: fc.integer({ min: -1000, max: 1e9 }),
      wording: fc.constantFrom("sample", "rules"),
    })
    .map(({ seed, cents, wording }) => {
      const game = new DiceGame({ wording, rng: new JavaRandom(seed) });
      const result = game.play(cents / 100);
      return {
        game,
        result,
        print: (changes) =>
          `${game.prompt}\n${cents / 100}\n${game.format({ ...result, ...changes })}\n`,
      };
    });

  it("passes what the reference prints", () => {
    fc.assert(
      fc.property(fc.array(rounds, { minLength: 1 }), (all) => {
        expect(troubles(check(all.map(({ print }) => print()).join("")))).toEqual({});
      }),
    );
  });

  it("fails exactly the check whose rule one change breaks", () => {
    fc.assert(
      fc.property(rounds, ({ game, result, print }) => {
        const other = [1, 2, 3, 4, 5, 6]
          .map((die) => game.resolve(1, [die, result.dice[1]]))
          .find(({ outcome }) => outcome !== result.outcome);
        const failing = (text) => troubles(check(text)).failed;
        expect(failing(print({ tier: result.tier === "high" ? "small" : "high" }))).toBe("tier");
        expect(failing(print({ outcome: other.outcome }))).toBe("outcome");
        expect(failing(print({ dice: other.dice }))).toBe("outcome");
        expect(failing(print({ winnings: result.winnings * 1.001 + 0.01 }))).toBe("payout");
        expect(failing(print().replace(/rolled \d/, "rolled 7"))).toBe("roll");
        expect(failing(print().replace("You rolled", "you rolled"))).toBe("wording");
      }),
    );
  });
});
