import { describe, expect, it } from "vitest";
import { allAfter, EVERY_CHECK } from "../support/checks";
import { fails, judgeModel, judgingOf } from "../support/programs";

const judges = judgingOf("wheel");
const SHUFFLE = "shuffle(pile);";
const SORT = "pile.sort((a, b) => a.getPrizeAmount() - b.getPrizeAmount());";
const LIST = 'this.slices.map((slice, i) => i + " - " + slice).join("\\n")';
const SPIN = "wheel.spinWheel()";
const PICK = [SPIN, "wheel.getSlice(nextInt(20))"];
const LISTS_PRESETS = ['" - " + slice)', '" - " + new Slice(colorAt(i), PRESETS[i]))'];
const PRESETS_ONLY = ["(prizes) => new GameWheel(prizes)", "() => new GameWheel()"];
const STARTER = [/\[4000, .*\]/g, "[...Array(20).keys()].map((i) => i * 100)"];
const MIXES_COLORS = ["scramble() {", "scramble() { return shuffle(this.slices);"];
const HIDDEN = [
  ["this.slices", "this.#parts"],
  ["currentPos = 0;", "currentPos = 0; #parts;"],
];
const BANNER = [
  "const spins",
  'println("Spin three of one color, such as red, to double your money."); const spins',
];
const SETTER = [
  "getColor() { return",
  "setPrize(prize) { this.#prize = prize; } getColor() { return",
];
const overwriting = (change) =>
  `const old = [...pile]; ${change} pile.map((s) => s.getPrizeAmount()).forEach((prize, i) => (pile[i] = old[i]).setPrize(prize));`;
const UNLISTED = [...HIDDEN, ["getSlice", "partAt"]];

describe("a correct wheel passes", () => {
  judges("the model", [], { rubric: EVERY_CHECK });
  judges(
    "with a scramble that often changes nothing",
    [["scramble() {", "scramble() { if (nextInt(2)) return;"]],
    { notes: 1 },
  );
  judges(
    "with a note for a shuffle that favors one order of the blacks",
    [[SHUFFLE, `if (color != "black" || nextInt(2)) ${SHUFFLE}`]],
    { notes: 1 },
  );
  judges("with a heading in the text that alone tells of the slices", [
    [LIST, `"The wheel:\\n" + ${LIST}`],
    ...UNLISTED,
  ]);
  judges("with the starter's sorted presets", [STARTER]);
  judges("with extra newlines, debug prints and 'Prize amount'", [
    [LIST, `"\\nThe wheel:\\n" + ${LIST} + "\\n"`],
    ['$" + total', '$" + total + "\\n"'],
    ["Prize Amount", "Prize amount"],
    [SHUFFLE, `${SHUFFLE} println(pile);`],
    [SPIN, `{ const slice = ${SPIN}; println(slice); return slice; }`],
  ]);
  judges("with a banner that speaks of three, a color and doubling", [BANNER]);
  judges("with a running total and a report of each spin", [
    [
      SPIN,
      `{ const slice = ${SPIN}; println("Spin " + (i + 1) + " gave " + slice); println("Total prize money: $" + i); return slice; }`,
    ],
  ]);
  judges("with a note for a wheel that never moves", [["nextInt(19) + 1", "0"]], {
    notes: 1,
    says: ["the same three spins"],
  });
  judges("with a note for a wheel that always moves by one", [["nextInt(19) + 1", "1"]], {
    notes: 1,
    says: ["the same three spins"],
  });
  judges("copying slices", [["pile.shift()", "new Slice(color, pile.shift().getPrizeAmount())"]]);
  judges("with private slices behind getSlice", HIDDEN);
  judges("with slices that only toString tells of", UNLISTED);
  judges("reading the position, under any name, instead of the returned slice", [
    [SPIN, `(${SPIN}, wheel.getSlice(wheel.currentPos))`],
    ["currentPos", "pointer"],
  ]);
  judges("reading a field that holds the slice of the latest spin", [
    [
      "return this.slices[this.currentPos];",
      "return (this.latest = this.slices[this.currentPos]);",
    ],
    [SPIN, `(${SPIN}, wheel.latest)`],
  ]);
  judges("with a spinWheel that also takes a count", [
    ["spinWheel() {", "spinWheel(n) { if (n) return;"],
    ["const spins", "wheel.spinWheel(2); const spins"],
  ]);
  judges(
    "seeded from a clock that seldom ticks",
    [
      ["class GameWheel {", "let wheels = 0; class GameWheel { seed = Math.floor(wheels++ / 100);"],
      [SHUFFLE, "pile.push(...pile.splice(0, 1 + (this.seed % 3)));"],
    ],
    { notes: 1, says: ["biased"] },
  );
  judges(
    "with a note for a biased shuffle",
    [
      [
        SHUFFLE,
        "for (let i = pile.length - 1; i > 0; i--) { const j = nextInt(i); [pile[i], pile[j]] = [pile[j], pile[i]]; }",
      ],
    ],
    { notes: 1, says: ["random but biased"] },
  );
  judges(
    "sorting by index, if it takes no prizes",
    [PRESETS_ONLY, ["(slice) => slice.getColor() == color", "(_, i) => colorAt(i) == color"]],
    { notes: 1 },
  );
  judges("with a note if it takes no prizes", [PRESETS_ONLY, STARTER], {
    notes: 1,
    says: ["no constructor that takes an array"],
  });
  judges(
    "if it takes no prizes, and two of its own are alike",
    [PRESETS_ONLY, ["4000, 10,", "4000, 30,"]],
    { notes: 1 },
  );
  judges("but for review if it is too slow to be sampled", [[SHUFFLE, `slowDown(); ${SHUFFLE}`]], {
    undecided: "scramble-random",
    says: ["Too few wheels"],
  });
});

describe("a faulty wheel fails one check", () => {
  judges(
    "toString prints and returns nothing",
    [[`return ${LIST}`, `println(${LIST})`]],
    fails("to-string", "instead of printing"),
  );
  judges(
    "toString returns other text",
    [[LIST, '"a wheel"']],
    fails("to-string", "Build the text", "actual: a wheel"),
  );
  judges(
    "lines numbered from 1",
    [['i + " - "', '(i + 1) + " - "']],
    fails(
      "to-string",
      "Start each line with its index",
      "expected: 0 - Color: black, Prize Amount: $4000",
    ),
  );
  judges(
    "lines with no number",
    [['i + " - "', '""']],
    fails("to-string", /^Start each line with its index, counting from 0. input/),
  );
  judges(
    "a slice left out of the list",
    [["this.slices.map((slice, i) => i", "this.slices.slice(0, 19).map((slice, i) => i"]],
    fails("to-string", "found 19", "$4000 … 18 - "),
  );
  judges(
    "toString lists the presets",
    [LISTS_PRESETS],
    fails("to-string", "prizes that this wheel was given", "new GameWheel([442, 503,"),
  );
  judges(
    "toString never changes",
    [[`return ${LIST}`, `return this.text ??= ${LIST}`]],
    fails("to-string", "toString(); scramble(); toString()"),
  );
  judges("toString crashes", [[LIST, "null.x"]], fails("to-string", "TypeError"));
  judges("toString lists the presets, in Java", [LISTS_PRESETS], {
    ...fails("to-string", "input: new GameWheel(new int[] {442, 503,"),
    traits: { language: "Java" },
  });
  judges(
    "toString returns a number",
    [[LIST, "20"]],
    fails("to-string", "input: new GameWheel(); toString() expected", "actual: (nothing)"),
  );
  judges(
    "the constructor reverses the prizes",
    [["prizes.map", "prizes.toReversed().map"]],
    fails("to-string", "prizes that this wheel was given"),
  );
  judges(
    "a 21st slice",
    [["prizes.map", "[...prizes, 5].map"]],
    fails("to-string", "holds 21 slices, not 20. Check how"),
  );
  judges(
    "the constructor ignores the prizes",
    [["prizes.map", "PRESETS.map"]],
    fails("to-string", "prizes that this wheel was given"),
  );
  judges(
    "the constructor crashes on prizes",
    [["this.slices = prizes", "if (prizes != PRESETS) null.x; this.slices = prizes"]],
    fails("to-string", "crashed"),
  );
  judges(
    "index 0 is not black",
    [["i % 5 == 0", "i > 0 && i % 5 == 0"]],
    fails(
      "to-string",
      "Index 0 must be black",
      "expected: black at index 0 actual: blue at index 0",
    ),
  );
  judges("scramble does nothing", [[SHUFFLE, ""]], {
    ...fails("scramble", "No slice ever moves"),
    skipped: "scramble-random",
  });
  judges(
    "scramble mixes the colors",
    [MIXES_COLORS],
    fails("scramble", /keep its color.* expected: \w+ at index/),
  );
  judges("scramble mixes the colors of sorted presets", [MIXES_COLORS, PRESETS_ONLY, STARTER], {
    failed: "scramble",
    notes: 1,
  });
  judges(
    "scramble copies a slice over another",
    [[SHUFFLE, `${SHUFFLE} pile[0] = pile[1];`]],
    fails(
      "scramble",
      "lost, copied or changed",
      /expected: 1 of the 20 slices is .* actual: 2 of the 20 slices are/,
    ),
  );
  judges(
    "scramble copies one slice over all of its color",
    [[SHUFFLE, 'if (color == "black") pile.fill(pile[0]);']],
    {
      ...fails("scramble", "4 of the 20 slices", /^(?!.*biased)/),
      skipped: "scramble-random",
    },
  );
  judges(
    "scramble repaints a slice",
    [
      [
        SHUFFLE,
        `${SHUFFLE} if (color == "blue") pile[0] = new Slice("red", pile[0].getPrizeAmount());`,
      ],
    ],
    {
      ...fails("scramble", "lost, copied or changed"),
    },
  );
  judges(
    "scramble adds a slice",
    [[`${SHUFFLE} });`, `${SHUFFLE} }); this.slices.push(this.slices[19]);`]],
    fails("scramble", "actual: 2 of the 21 slices are red"),
  );
  judges(
    "scramble leaves a hole",
    [[`${SHUFFLE} });`, `${SHUFFLE} }); this.slices[3] = null;`]],
    fails("scramble", "none of the 20 slices is null $0"),
  );
  judges("scramble crashes", [[SHUFFLE, "null.x;"]], {
    failed: "scramble",
    skipped: "scramble-random",
  });
  judges(
    "scramble seldom crashes",
    [[SHUFFLE, `if (nextInt(60) == 0) null.x; ${SHUFFLE}`]],
    fails("scramble", /went wrong in \d+ of \d+ calls/),
  );
  judges("scramble only reverses", [[SHUFFLE, "pile.reverse();"]], {
    ...fails(
      "scramble-random",
      "Every run gives the same order",
      "in 600 fresh runs",
      /starts \w+ \$\d+, \w+ \$\d+, \w+ \$\d+$/,
    ),
  });
  judges(
    "scramble leaves the blacks",
    [[SHUFFLE, `if (pile.length > 4) ${SHUFFLE}`]],
    fails(
      "scramble-random",
      "The black slices always end up in the same order",
      "actual: always black $442, black",
    ),
  );
  judges(
    "sort does nothing",
    [[SORT, ""]],
    fails(
      "sort",
      "prizes must rise",
      "expected: $137 somewhere before $442 actual: $442 at index 0, and $137 at index 5",
    ),
  );
  judges("sort does nothing to sorted presets", [[SORT, ""], PRESETS_ONLY, STARTER], {
    ...fails("sort", "are mixed up; sort()"),
    notes: 1,
  });
  judges(
    "sort does nothing to sorted presets that the grader cannot mix",
    [[SORT, ""], PRESETS_ONLY, STARTER, ...HIDDEN],
    {
      ...fails("sort", "new GameWheel(); scramble(); sort()"),
      notes: 1,
    },
  );
  judges(
    "sort cannot be judged if nothing can mix such presets",
    [[SHUFFLE, "null.x;"], PRESETS_ONLY, STARTER, ...HIDDEN],
    {
      ...fails("scramble", /(until wheel\/scramble passes.*){2}/),
      skipped: "scramble-random sort",
      notes: 1,
    },
  );
  judges(
    "sort does nothing, and scramble crashes",
    [[SORT, ""], [SHUFFLE, "null.x;"], PRESETS_ONLY, STARTER],
    {
      ...fails("scramble sort", "are mixed up; sort()"),
      skipped: "scramble-random",
      notes: 1,
    },
  );
  judges(
    "sort forgets the blues",
    [[SORT, `if (color != "blue") ${SORT}`]],
    fails("sort", "The blue prizes"),
  );
  judges(
    "sort writes the presets back",
    [["sort() {", "sort() { this.slices = new GameWheel().slices;"]],
    fails("sort", "lost, copied"),
  );
  judges(
    "sort drops ties",
    [
      [
        SORT,
        `${SORT} pile.forEach((s, i) => { if (s.getPrizeAmount() == pile[i + 1]?.getPrizeAmount()) pile[i] = new Slice(color, -1); });`,
      ],
    ],
    fails("sort", "only when two slices of one color have the same prize"),
  );
  judges(
    "sort assumes small prizes",
    [
      [
        "a.getPrizeAmount() - b.getPrizeAmount()",
        "Math.min(a.getPrizeAmount(), 99999) - Math.min(b.getPrizeAmount(), 99999)",
      ],
    ],
    fails("sort"),
  );
  judges(
    "sort undoes itself",
    [[SORT, `${SORT} if (this.sorted) pile.reverse(); if (color == "blue") this.sorted = true;`]],
    fails("sort", "sort() 2 times"),
  );
  judges(
    "sort is missing",
    [["sort() {", "order() {"]],
    fails("sort", "could not be called", "not found: sort()"),
  );
  judges(
    "play never spins",
    [PICK],
    fails("play-spins", /Game.play\(wheel\) expected: 3 calls of spinWheel\(\) actual: 0 calls/),
  );
  judges("play takes one slice three times", [[SPIN, "wheel.getSlice(0)"]], fails("play-spins"));
  judges("play takes one slice of the presets", [[SPIN, "wheel.getSlice(0)"], PRESETS_ONLY], {
    failed: "play-spins",
    notes: 1,
  });
  judges(
    "play spins six times",
    [[SPIN, `(${SPIN}, ${SPIN})`]],
    fails("play-spins", "Call spinWheel() 3 times", "6 calls"),
  );
  judges(
    "play reports the spins backwards",
    [["spins[i]", "spins[2 - i]"]],
    fails(
      "play-spins",
      "in the order of the spins",
      "land on black $259, black $442, red $930 where: output line 2 expected: spin 1 is black $259 actual: spin 1 is red $930",
    ),
  );
  judges(
    "play shows a slice that came up twice only once",
    [["let total", "if (spins[2] == spins[0]) spins[2] = spins[1]; let total"]],
    fails("play-spins", /land on (red \$\d+), blue \$\d+, \1 where/),
  );
  judges(
    "a spin crashes one time in 21",
    [["spinWheel() {", "spinWheel() { if (nextInt(21) == 0) null.x;"]],
    fails("play-spins", "TypeError", /went wrong in \d+ of \d+ spins/),
  );
  judges(
    "a spin returns nothing one time in 20",
    [["+ 1) % 20;", "+ 1) % 21;"]],
    fails("play-spins", "A spin returned no slice"),
  );
  judges(
    "sort overwrites the prizes",
    [SETTER, [SORT, overwriting(SORT)]],
    fails("sort", "A slice never changes"),
  );
  judges(
    "scramble overwrites the prizes",
    [SETTER, [SHUFFLE, overwriting(SHUFFLE)]],
    fails("scramble", "A slice never changes"),
  );
  judges(
    "the total is kept from the last game on that wheel",
    [["let total =", "let total = wheel.total = (wheel.total ?? 0) +"]],
    fails(
      "play-total",
      "input: a second game in one run",
      "only when another game was played before it",
      /^(?!.*not doubled)/,
    ),
  );
  judges("a wrong total, under a banner", [BANNER, ["total *= 2;", ";"]], fails("play-total"));
  judges(
    "spins numbered as text",
    [["(i + 1)", 'i + "1"']],
    fails("play-wording", "The words are right, but a number is not", /^(?!.*Copy)/),
  );
  judges("play crashes", [["const spins", "null.x; const spins"]], {
    ...fails("play-spins", /(until wheel\/play-spins passes.*){2}/),
    skipped: "play-total play-wording",
  });
  judges("the total is never doubled", [["total *= 2;", ";"]], fails("play-total", ") × 2"));
  judges(
    "three blacks are forgotten",
    [["doubled = ", 'doubled = color != "black" && ']],
    fails("play-total", "black, black, black"),
  );
  judges("two of a color double", [[" && color == third", ""]], fails("play-total", "not doubled"));
  judges(
    "'Three red', and a capital in the total",
    [
      ['"s = double', '" = double'],
      ["Total prize", "Total Prize"],
    ],
    fails(
      "play-wording",
      'should be a lowercase "p"',
      'Also change "Three black = double your money!" to "Three blacks',
    ),
  );
  judges(
    "the total in other words",
    [["Total prize money: $", "You take home $"]],
    fails("play-wording", "actual: You take home"),
  );
  judges(
    "a wrong total in other words",
    [['Total prize money: $" + total', 'Game 1\\nYou get $" + (total + 1)']],
    fails("play-total play-wording"),
  );
  judges(
    "the total in other words, between other lines with numbers",
    [['Total prize money: $" + total', 'Round 1\\nYou take home " + total + "\\nA ticket is $5"']],
    fails("play-wording", "actual: You take home"),
  );
  judges("spins numbered from 0", [["(i + 1)", "i"]], fails("play-wording", "actual: Spin 0"));
  judges("no lines for the spins", [["i < 3", "i < 0"]], {
    ...fails(
      "play-wording",
      /(until wheel\/play-wording passes.*){2}/,
      "expected: Total prize money: $… Spin 1 - Color: …",
    ),
    skipped: "play-spins play-total",
  });
  judges(
    "no bonus line",
    [['println("Three', 'String("']],
    fails("play-wording", "actual: no bonus line"),
  );
});

describe("a hang costs one check", () => {
  const HANG = 'stop("timeout");';
  judges("in scramble, by each check that scrambles", [[SHUFFLE, HANG]], {
    failed: "scramble",
    skipped: "scramble-random",
  });
  judges("in sort", [[SORT, HANG]], { failed: "sort" });
  judges("in play", [["let total", `if (spins[0].getColor() == "red") ${HANG} let total`]], {
    failed: "play-spins",
  });
  judges("in spinWheel, alone or in a game", [["spinWheel() {", `spinWheel() { ${HANG}`]], {
    failed: "play-spins",
  });
});

describe("a wheel that is wrong from the start is told so once", () => {
  const rest = allAfter("wheel/to-string");
  judges("no slices", [["prizes.map", "[].map"]], {
    failed: "to-string",
    skipped: rest,
    says: ["holds 0 slices, not 20. Check how", /(until wheel\/to-string passes.*){6}/],
  });
  judges("forty slices", [["prizes.map", "[...prizes, ...prizes].map"]], {
    failed: "to-string",
    says: ["holds 40 slices, not 20. Perhaps it follows another handout."],
  });
  judges("a constructor that crashes", [["prizes.map", "null.map"]], {
    failed: "to-string",
    skipped: rest,
  });
  judges(
    "but wrong colors do not explain a sort that goes downward",
    [
      ["i % 5 == 0", "i > 0 && i % 5 == 0"],
      [SORT, `${SORT} pile.reverse();`],
    ],
    fails("to-string sort"),
  );
  judges(
    "and an empty toString does not explain an empty scramble",
    [
      [LIST, '""'],
      [SHUFFLE, ""],
    ],
    {
      ...fails("to-string scramble", "until wheel/scramble passes"),
      skipped: "scramble-random",
    },
  );
  judges("slices that cannot be found", [[LIST, '""'], ...UNLISTED], {
    failed: "to-string",
    skipped: "scramble scramble-random sort",
  });
});

describe("a game that never spins is still judged on its totals", () => {
  judges("three blacks are forgotten", [PICK, ["doubled = ", 'doubled = color != "black" && ']], {
    failed: "play-spins play-total",
    says: [/^(?!.*spins that land)/],
  });
  judges("one fixed game earns nothing", [[SPIN, 'new Slice("red", 10)']], {
    failed: "play-spins",
    skipped: "play-total",
    says: ["until wheel/play-spins passes"],
  });
  judges(
    "one fixed game that does not add up",
    [
      [SPIN, 'new Slice("red", 10)'],
      ["total *= 2", "total *= 3"],
    ],
    fails("play-spins play-total"),
  );
  judges(
    "empty methods earn nothing",
    [
      [SHUFFLE, ""],
      [SORT, ""],
      [LIST, '""'],
      ["const spins", "return; const spins"],
    ],
    {
      failed: "to-string scramble sort play-spins play-wording",
      skipped: "scramble-random play-total",
    },
  );
});

describe("a line is known by how it varies, and not by its words", () => {
  const BONUS = /"Three " .* money!"/g;
  judges(
    "a bonus line in other words",
    [[BONUS, '"Jackpot! Matching colors pay twice."']],
    fails("play-wording", "Reword this line"),
  );
  judges(
    "a total that only a bonus line in other words doubles",
    [
      [BONUS, '"A set of " + color + ", so take home $" + 2 * total'],
      ["total *= 2", ""],
    ],
    fails("play-total play-wording"),
  );
  judges(
    "a bonus line that looks like a total",
    [[BONUS, '"Your prize money is multiplied by 2."']],
    fails("play-wording"),
  );
  judges(
    "a total that is never doubled, under a bonus line with a number",
    [
      [BONUS, '"Hit 3 " + color + " slices for a 2x payout!"'],
      ["total *= 2", ""],
    ],
    fails("play-total play-wording", "× 2"),
  );
});

it("gives a report on a wheel that inflates its prizes past a Java int", async () => {
  const inflated = ["new Slice(colorAt(i), prize)", "new Slice(colorAt(i), prize * 1e6)"];
  const { checks } = await judgeModel("wheel", [inflated]);
  expect(checks.find(({ id }) => id === "wheel/to-string").status).toBe("failed");
});

it.each([
  ["sort", [["pile.sort(", "[].sort("]]],
  ["scramble", [["shuffle(pile);", ""]]],
])("a failed %s shows the wheel before and after", async (name, edits) => {
  const { checks } = await judgeModel("wheel", edits);
  const { transcript } = checks.find(({ id }) => id === `wheel/${name}`).evidence;
  expect(transcript).toContain(`[the black places, at indexes 0, 5, 10, 15]
[before: $442, $137, $259, $1113]
[after:  $442, $137, $259, $1113]`);
});

judges(
  "a slice that never moves is named in the note",
  [
    [
      "shuffle(pile);",
      'const last = color == "red" ? pile.splice(-1) : []; shuffle(pile); pile.push(...last);',
    ],
  ],
  {
    notes: 1,
    says: ["the slice at index 19 never moves"],
  },
);
