import fc from "fast-check";

// Correct programs, made from harmless choices, and faults to plant in them. Each main is written
// in the part of the language that Java and JavaScript share.

const words = (...texts) => {
  const names = ["hello", "name", "menu", "pause", "attempts", "move", "row", "column", "left"];
  const all = [...names, "again", "yes", "bye"];
  return Object.fromEntries(all.map((name, index) => [name, `"${texts[index]}"`]));
};
const WORDINGS = [
  words(
    "*** WELCOME ***",
    "Who is playing?",
    "1) Play  2) Quit",
    "Press Enter",
    "You get 50 swings.",
    "Enter a row and a column, then press Enter:",
    "Row?",
    "Column?",
    "Swings left: ",
    "One more try? (y/n)",
    "y",
    "Bye!",
  ),
  words(
    "¡Bienvenido!",
    "¿Cómo te llamas?",
    "1) Jugar  2) Salir",
    "Pulsa Intro",
    "Tienes 50 intentos.",
    "Fila y columna:",
    "Fila:",
    "Columna:",
    "Intentos restantes: ",
    "¿Otra vez? (s/n)",
    "s",
    "¡Adiós!",
  ),
  words(
    "Zork blim",
    "Flurb narn?",
    "[1] gax  [2] nulp",
    "Wib wob...",
    "Grol 50 snurfs.",
    "Quap:",
    "Zib:",
    "Zob:",
    "Snurfs: ",
    "Ploo? (k/v)",
    "k",
    "Gloop.",
  ),
];

const ask = (question) => `println(${question}); readLine();`;
const opening = (say) =>
  fc.shuffledSubarray([
    `println(${say.hello});`,
    ask(say.name),
    ask(say.pause),
    `println(${say.menu}); if (!same(readLine(), "1")) return;`,
  ]);
const replay = (say) =>
  fc.constantFrom(
    "break;",
    `println(${say.bye}); break;`,
    `println(${say.again}); if (!same(readLine(), ${say.yes})) break;`,
  );

function mole(say) {
  const split = (separator) =>
    `println(${say.move}); var xy = readLine().split("${separator}"); var x = number(xy[0]); var y = number(xy[1]);`;
  const each = `println(${say.row}); var x = number(readLine()); println(${say.column}); var y = number(readLine());`;
  return fc
    .record({
      start: opening(say),
      ready: fc.constantFrom("", ask(say.pause)),
      read: fc.constantFrom(each, split(" "), split(","), split(";")),
      cell: fc.constantFrom("x, y", "x - 1, y - 1", "y, x"),
      pause: fc.constantFrom("", ask(say.pause), `if (game.score > before) { ${ask(say.pause)} }`),
      end: replay(say),
    })
    .map(
      ({ start, ready, read, cell, pause, end }) => `${start.join(" ")}
      while (true) {
        var game = new WhackAMole(50, 10);
        while (game.molesLeft < 10) game.place(nextInt(10), nextInt(10));
        println(${say.attempts});
        ${ready}
        while (game.molesLeft > 0 && game.attemptsLeft > 0) {
          game.printGridToUser();
          ${read}
          if (x == -1 && y == -1) { game.printGrid(); break; }
          var before = game.score;
          game.whack(${cell});
          println(${say.left} + game.attemptsLeft);
          ${pause}
        }
        ${end}
      }`,
    );
}

const dice = (say) =>
  fc
    .record({ start: opening(say), pause: fc.constantFrom("", ask(say.pause)), end: replay(say) })
    .map(
      ({ start, pause, end }) => `${start.join(" ")}
      while (true) {
        println("Enter your wager amount:");
        var wager = decimal(readLine());
        println(wager <= 0 ? "Invalid bet." : wager < 15 ? "Small bet." : wager < 60 ? "Medium bet." : "High roller.");
        ${pause}
        var a = nextInt(6) + 1; var b = nextInt(6) + 1;
        println("You rolled " + a + " and " + b + ".");
        var gap = Math.abs(a + b - 7);
        println(gap == 5 ? "Big winner!" : gap == 4 ? "Medium winner!" : gap == 3 ? "Small winner." : gap == 2 ? "Draw." : "You lose.");
        println("You won $" + Math.max(wager, 0) * (gap == 5 ? 15 : gap == 4 ? 10 : gap == 3 ? 5 : gap == 2 ? 1 : 0));
        ${end}
      }`,
    );

/** The wheel's own lines are fixed, so only what is printed around them varies. */
const wheel = (say) =>
  fc
    .tuple(
      fc.subarray([`println(${say.hello});`, `println(${say.attempts});`]),
      fc.subarray([`println(${say.left} + 3);`, `println(${say.bye});`]),
    )
    .map((parts) => parts.map((each) => each.join(" ")));

export const variationsOf = (game) =>
  fc.constantFrom(...WORDINGS).chain({ dice, wheel, mole }[game]);

/** For each check, an edit that breaks it alone. */
export const FAULTS = {
  dice: {
    wording: ["Medium bet.", "Medium Bet."],
    tier: ["wager < 60", "wager <= 60"],
    outcome: ['gap == 2 ? "Draw."', 'gap == 2 ? "You lose."'],
    payout: ["? 15 :", "? 14 :"],
    fair: ["b = nextInt(6) + 1", "b = nextInt(2) == 0 ? a : nextInt(6) + 1"],
  },
  wheel: {
    sort: ["a.getPrizeAmount() - b.getPrizeAmount()", "b.getPrizeAmount() - a.getPrizeAmount()"],
    "play-total": ["total *= 2", "total *= 3"],
    "play-wording": ["double your money!", "twice the cash"],
  },
  mole: {
    "main-setup": ["game.molesLeft < 10", "game.molesLeft < 9"],
    "main-announces": [/println\("[^"]*50[^"]*"\);/g, ""],
    "main-hides": ["game.printGridToUser();", "game.printGrid();"],
    "main-give-up": ["game.printGrid(); break;", "break;"],
    "main-win": ["game.molesLeft > 0 &&", ""],
    "main-attempts": ["game.attemptsLeft > 0", "game.attemptsLeft > 1"],
  },
};

/** The edits that turn a JavaScript model into a variation. */
export function inJavaScript(game, variation) {
  if (game === "wheel") {
    const [before, after] = variation;
    return [
      ["const spins =", `${before} /**/ const spins =`],
      ['money!");', `money!"); ${after} /**/`],
    ];
  }
  const main = `function* main() {
    const same = (a, b) => a == b;
    const decimal = Number.parseFloat;
    const number = Number.parseInt;
    ${variation.replaceAll("readLine()", "(yield)")}
  }
  return`;
  return [[/function\* main[\s\S]*\nreturn/g, main]];
}
