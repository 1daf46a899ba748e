import { describe } from "vitest";
import { allAfter, EVERY_CHECK } from "../support/checks";
import { fails, judgingOf } from "../support/programs";
import { brokenDice } from "../support/scripts";

const judges = judgingOf("dice");
const WON = 'println("You won $" + wager * multiplier);';
const ROLLING = 'println("Rolling the dice!");';
const SECOND = "second = nextInt(6) + 1";
const ROUNDED = ["nextInt(6) + 1", "Math.round(nextInt(1000) / 200) + 1"];
const instead = (body) => [["function* main() {", `function* main() { ${body}; return;`]];

describe("a correct dice game passes", () => {
  judges("the model", [], { rubric: EVERY_CHECK });
  judges("in the wording of the rules", [
    [ROLLING, ""],
    ["Winner", "winner"],
    ['amount: "', 'amount:"'],
  ]);
  judges("with a banner and extra lines", [
    ['println("Enter', 'println("Roll 2 or 12: Big winner!\\nPlace a small bet!\\nEnter'],
    [WON, `println("Your wager was " + wager); ${WON} println("Thanks for playing!");`],
  ]);
  judges("with a comment that the rules repeat before the prompt", [
    ['println("Enter', 'println("Small bet."); println("Enter'],
  ]);
  judges("with a formatted amount", [
    ["wager * multiplier", '(wager * multiplier).toLocaleString("en-US")'],
  ]);
  judges("clearing the screen", [['"Enter', '"\\x1bcEnter']]);
  judges("with pauses and a question for the name", [
    [
      'println("Enter',
      'println("Press Enter to start."); yield; println("What is your name?"); if (yield) println("Enter',
    ],
    [ROLLING, 'println("Ready? Hit [Return] to roll"); if ((yield) != "") return;'],
  ]);
  for (const pause of [
    "Hit any key...",
    ">>> press <ENTER> <<<",
    "Enter the player's name, please:",
  ]) {
    judges(`after "${pause}"`, [['println("Enter', `println("${pause}"); yield; println("Enter`]]);
  }
  judges("with a hint to press Enter before the question", [
    ['println("Enter', 'println("Press Enter after the number.\\nEnter'],
  ]);
  judges("asking whether to play again", [[WON, `${WON} println("Again?"); yield;`]]);
  judges("asking whether to play again after a loss", [[WON, `${WON} if (!multiplier) yield;`]]);
  judges("playing until the player says stop", [
    ["function* main() {", "function* main() { do {"],
    [WON, `${WON} println("Type fin to stop."); } while ((yield) != "fin");`],
  ]);
  judges("exiting after the round", [[WON, `${WON} stop("exited");`]]);
  judges("but for review if it is too slow to be sampled", [[ROLLING, "slowDown();"]], {
    undecided: "outcome payout fair",
    says: ["Only 15 runs could be used", "Some sums never came up"],
  });
});

describe("a faulty dice game fails one check", () => {
  judges(
    "misspelled sentences, all named at once",
    [
      ["You lose.", "You loose."],
      ["Draw.", "Draw!"],
      ["You rolled", "you rolled"],
    ],
    {
      failed: "wording",
      says: [
        'Also change "You loose." to "You lose.".',
        'Also change "Draw!" to "Draw.".',
        /^(?!.*change "you rolled).*actual: you rolled/,
      ],
    },
  );
  judges("an unknown word for an outcome", [['"Draw."', '"Tie."']], {
    failed: "wording",
    says: ["Print the outcome", "expected: Draw."],
  });
  judges("no winnings on a loss", [[WON, `if (multiplier > 0) ${WON}`]], {
    failed: "wording",
    says: ["stops before the winnings", "expected: You won $0.0"],
  });
  judges("no comment at all", [[/"\w+ (bet|roller)\."/g, '""']], {
    failed: "wording",
    skipped: "tier",
  });
  judges("no line with the dice", [['println("You rolled', 'String("']], {
    failed: "wording",
    skipped: "roll outcome payout fair",
    says: ['expected: a line like "You rolled'],
  });
  judges("15 counted as small", [["< 15", "<= 15"]], {
    failed: "tier",
    says: [
      "medium at 15 and high at 60",
      "input: 15 where: output line 2 expected: Medium bet. actual: Small bet.",
    ],
  });
  judges("0 counted as valid", [["<= 0", "< 0"]], { failed: "tier", says: ["input: 0 "] });
  judges("a limit that is a cent low", [["< 60", "< 59.99"]], {
    failed: "tier",
    says: ["input: 59.99 "],
  });
  judges("a gap above a limit", [["< 60", "< 60 || (wager > 60 && wager < 61)"]], {
    failed: "tier",
    says: ["input: 60.01 "],
  });
  judges("a hole at 60", [['else println("High', 'else if (wager > 60) println("High']], {
    failed: "tier",
    says: ["Print the comment on the wager", /input: 60 .*expected: High roller/],
  });
  judges("two comments on an invalid wager", [["else if (wager < 15)", "if (wager < 15)"]], {
    failed: "tier",
    says: ["exactly one comment"],
  });
  judges("9 counted as a loss", [[" || sum == 9", ""]], {
    failed: "outcome",
    says: ["make 9", "only when the sum is 9"],
  });
  judges("no outcome for a sum of 7", [['println("You lose', 'if (sum != 7) println("You lose']], {
    failed: "outcome",
  });
  judges(
    "a big win that falls through to a medium one",
    [["else if (sum == 3 ||", "if (multiplier || sum == 3 ||"]],
    { failed: "outcome", says: ["end each case with break", "actual: Big Winner! Medium Winner!"] },
  );
  judges("a wager that is read without its cents", [["Number(yield)", "parseInt(yield)"]], {
    failed: "tier payout",
    says: ["only when the wager is 0.01", "the wager has cents", /^(?!.*conditions)/],
  });
  judges(
    "sentences that run together",
    [
      ['println("You rolled " + first + " and " + second + ".");', ""],
      [
        /println\((?="(Big|Medium|Small) W|"Draw|"You lose)/g,
        'println("You rolled " + first + " and " + second + "." + ',
      ],
    ],
    {
      failed: "wording",
      says: ["a line of its own"],
    },
  );
  judges(
    "rounds without end",
    [
      ["function* main() {", "function* main() { while (true) {"],
      [WON, `${WON} }`],
    ],
    {
      failed: "runs",
      says: ["never ends, whatever is typed"],
    },
  );
  judges(
    "a last question that the grader cannot answer",
    [[WON, `${WON} do println("Password?"); while ((yield) != "secret");`]],
    {
      failed: "runs",
      review: true,
    },
  );
  judges("a return after an invalid bet", [["wager = 0;", "return;"]], {
    failed: "wording",
    says: [/^The output stops before the line with the two dice\. [^.]+\. input: 0 /],
  });
  judges("a wrong multiplier", [["multiplier = 10", "multiplier = 12"]], {
    failed: "payout",
    says: ["which pays 10 × the wager."],
  });
  judges(
    "a wrong multiplier for one sum and one size of wager",
    [[WON, `if (sum == 12 && wager > 0 && wager < 15) multiplier++; ${WON}`]],
    { failed: "payout" },
  );
  judges("lost cents", [["wager * multiplier", "Math.trunc(wager * multiplier)"]], {
    failed: "payout",
    says: ["the wager has cents"],
  });
  judges("no winnings that are ever paid", [["wager * multiplier", "0"]], {
    failed: "payout",
    says: ["× the wager"],
  });
  judges("the stake added to the winnings", [["wager * multiplier", "wager * (multiplier + 1)"]], {
    failed: "payout",
    says: ["× the wager"],
  });
  judges(
    "no outcome and no winnings for a sum of 7",
    [["let multiplier", "if (sum == 7) return; let multiplier"]],
    { failed: "wording", says: ["stops before the outcome"] },
  );
  judges(
    "no line with the dice for a sum of 7",
    [['println("You rolled', 'if (first + second != 7) println("You rolled']],
    {
      failed: "wording",
      skipped: "outcome payout fair",
      says: ["dice/wording passes"],
    },
  );
  judges("rounded dice in Java", [ROUNDED], {
    traits: { language: "Java" },
    failed: "fair",
    says: ["its own nextInt(6) + 1."],
  });
  judges("a negative wager that is kept", [["wager = 0;", ""]], {
    failed: "payout",
    says: ["becomes 0"],
  });
  judges("rounded dice", [ROUNDED], {
    failed: "fair",
    says: ["same chance", "its own Math.floor(Math.random() * 6) + 1."],
  });
  judges("a crash on cents", [[ROLLING, "if (wager % 1) null.x;"]], {
    failed: "runs",
    says: ["The program crashed", "input: 3.5 expected: one whole round", "TypeError"],
  });
  judges(
    "an endless loop on an invalid wager",
    [["wager = 0;", 'if (wager < 0) stop("timeout");']],
    { failed: "runs", says: ["still running after 2 seconds", "input: -0.01"] },
  );
});

describe("sums that never come up earn nothing", () => {
  const unfair = (...says) => ({
    failed: "fair",
    skipped: "outcome payout",
    says: [...says, "until dice/fair passes"],
  });
  judges("but five-sided dice show every outcome", [["nextInt(6)", "nextInt(5)"]], {
    failed: "fair",
    says: [
      /input: 3600 runs expected: the \w+ die shows 6 in about 600 of 3600 runs actual: the \w+ die shows 6 in 0 of/,
    ],
  });
  judges("dice that always make 7, from a seed of the clock", [[SECOND, "second = 7 - first"]], {
    ...unfair(),
    traits: { readsClock: true },
  });
  judges("one value used twice", [[SECOND, "second = first"]], unfair("always show the same face"));
  judges(
    "fixed dice",
    [["nextInt(6)", "2"]],
    unfair("rolls 3 and 3. The usual cause is a fixed seed"),
  );
  judges("dice that are always 1", [["nextInt(6)", "0"]], unfair("rounding before multiplying"));
  judges("a program that calls every roll a loss", [[/sum == \d+/g, "false"]], {
    failed: "outcome",
    skipped: "payout",
  });
  judges("dice from 0 to 5", [["nextInt(6) + 1", "nextInt(6)"]], {
    failed: "roll",
    skipped: "outcome payout fair",
    says: [/(until dice\/roll passes.*){3}/],
  });
  judges(
    "a crash on each loss",
    [["let multiplier", "if (sum > 5 && sum < 9) null.x; let multiplier"]],
    {
      failed: "runs",
      skipped: "outcome payout",
    },
  );
});

describe("a crash costs its own check, and only what it hides", () => {
  judges(
    "after a double six",
    [["let multiplier", "if (sum == 12) null.x; let multiplier"]],
    fails("runs"),
  );
  judges("in the last line", [['println("You won', 'null.x("You won']], {
    failed: "runs",
    skipped: "wording payout",
  });
  judges(
    "after a wrong comment",
    [
      ["< 15", "< 10"],
      ['println("You won', 'null.x("You won'],
    ],
    {
      failed: "runs tier",
      skipped: "wording payout",
    },
  );
});

describe("the sample", () => {
  // These dice go through the 36 rolls in turn, each for all 15 wagers, so the counts owe nothing to luck.
  const IN_TURN = [
    [
      "function* main() {",
      "let run = 0; function* main() { const turn = Math.floor(run++ / 15) * 7 % 36;",
    ],
    ["first = nextInt(6) + 1", "first = turn % 6 + 1"],
    [SECOND, "second = Math.floor(turn / 6) % 6 + 1"],
  ];

  judges("is also made where a pause comes first", [
    ...IN_TURN,
    ['println("Enter', 'println("Press Enter."); yield; println("Enter'],
  ]);
  judges("goes on until each size of wager has shown every sum", [
    ...IN_TURN,
    [
      "second = Math.floor(turn / 6) % 6 + 1",
      "second = Math.floor(turn / 6) % 6 + 1 - (turn == 35 && run < 1250 && wager <= 0)",
    ],
  ]);
  judges("shows a hang in every run", instead('println("Wager?"); yield; stop("timeout")'), {
    failed: "runs",
    skipped: allAfter("dice/runs"),
  });
  judges("goes on without a wager that hangs", [[ROLLING, 'if (wager == 15) stop("timeout");']], {
    failed: "runs",
  });
  judges("shows that no wager can be run", instead('stop("unsupported")'), {
    failed: "runs",
    skipped: allAfter("dice/runs"),
    review: true,
  });
  judges("keeps a wager that crashes only for some dice", [[ROLLING, "if (nextInt(2)) null.x;"]], {
    failed: "runs",
  });
  judges("stops at 16 MB of output", [[ROLLING, 'println(" ".repeat(2 ** 20));']], {
    undecided: "outcome payout fair",
  });
  judges(
    "judges the payout only by wagers that can win",
    [[SECOND, "second = wager > 0 && first == 6 ? 1 + nextInt(5) : 1 + nextInt(6)"]],
    {
      failed: "fair",
      skipped: "payout",
    },
  );
});

describe("a dice game that does not play earns nothing", () => {
  const neverGoes = (text) =>
    brokenDice(text, { says: [text, "the cause may be the grader's"], review: true });
  judges("a wager that is read, and nothing shown", instead("yield"), neverGoes("same for every"));
  judges(
    "one constant println",
    instead(
      'println("Enter your wager amount:\\nMedium bet.\\nYou rolled 3 and 4.\\nYou lose.\\nYou won $0.0")',
    ),
    brokenDice("same for every wager"),
  );
  judges("an empty main", instead(""), brokenDice("actual: (nothing)"));
  judges(
    "an exit before the round",
    instead('println(yield); stop("exited")'),
    brokenDice("ended the whole program"),
  );
  const AFTER_TIER = { skipped: "wording roll outcome payout fair" };
  judges(
    "a crash in the middle of every round",
    [[ROLLING, "null.x;"]],
    brokenDice("TypeError", AFTER_TIER),
  );
  judges("the same, in code that uses what the grader imitates", [[ROLLING, "null.x;"]], {
    ...neverGoes("TypeError"),
    ...AFTER_TIER,
    traits: { usesImitations: true },
  });
  judges(
    "a crash on the wager that the grader typed",
    [[ROLLING, 'throw new Error("NumberFormatException");']],
    { ...neverGoes("NumberFormat"), ...AFTER_TIER },
  );
  judges(
    "a second wager",
    [["Number(yield)", "Number(yield) + (yield* readInt())"]],
    neverGoes("waited for input"),
  );
  judges(
    "pausing for ever",
    instead('while (true) { println("Press Enter to go on"); yield; }'),
    neverGoes("waited for input"),
  );
  judges(
    "a dialog",
    instead('stop("unsupported")'),
    brokenDice("Needs review: Programs that use dialogs", { review: true }),
  );
  judges(
    "a JVM that dies",
    instead('stop("died")'),
    brokenDice("may not be the program's fault", { review: true }),
  );
});

describe("under other rules", () => {
  const rules = { mediumFrom: 20.5, multipliers: { big: 4 } };
  judges(
    "this year's game passes",
    [
      ["< 15", "< 20.5"],
      ["multiplier = 15", "multiplier = 4"],
    ],
    { rules },
  );
  judges("last year's loses the checks whose numbers changed", [], {
    rules,
    failed: "tier payout",
    notes: 1,
    says: ["In dice/tier, dice/payout, this fits the usual numbers"],
  });
  judges(
    "one that fits neither gets no note",
    [
      ["< 15", "< 20.5"],
      ["multiplier = 15", "multiplier = 5"],
    ],
    { rules, failed: "payout" },
  );
});
