import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { JavaRandom, WhackAMole } from "../../src/games/index";
import { checkTranscript } from "../../src/grading/index";
import { readGrids } from "../../src/grading/mole/read-grids";
import { readLines } from "../../src/grading/text/lines";
import { expectDefensible, told, troubles } from "../support/reports";

function check(...parts) {
  const report = checkTranscript("mole", parts.join("\n"));
  expectDefensible(report);
  return report;
}

/** A 10 × 10 grid whose first cells are these, and the others empty. */
const grid = (cells, size = 10) =>
  cells
    .padEnd(size * size, "*")
    .match(new RegExp(`.{${size}}`, "g"))
    .map((row) => [...row].join(" "))
    .join("\n");
const REVEALED = grid("W*MMMMMMMMM");

describe("reads a grid", () => {
  const ROWS = ["W**M", "****", "*M**", "***W"];
  const print = (row) => ROWS.map((cells, x) => row([...cells], x)).join("\n");
  const [spaced, joined] = [print((cells) => cells.join(" ")), ROWS.join("\n")];
  const read = (text) => readGrids(readLines(text)).map(({ rows }) => rows);

  it.each([
    ["joined by spaces", spaced],
    ["joined by nothing", joined],
    ["with a small w", spaced.replaceAll("W", "w")],
    ["with a small w, joined", joined.replaceAll("W", "w")],
    ["as Arrays.toString prints it", print((cells) => `[${cells.join(", ")}]`)],
    [
      "with labels on both sides",
      `  0 1 2 3\n${print((cells, x) => `Row ${x + 9}: ${cells.join("\t")} ${x + 9}`)}`,
    ],
    ["with labels that touch the cells", print((cells, x) => `${x}${cells.join("")}`)],
    ["with labels that touch spaced cells", print((cells, x) => `${x}${cells.join(" ")}`)],
    [
      "as Arrays.deepToString prints it",
      `[${print((cells) => `[${cells.join(", ")}]`).replaceAll("\n", ", ")}]`,
    ],
    ["with letters for labels", print((cells, x) => `${"ABCD"[x]} - ${cells.join(" ")}`)],
    ["as console.table prints it", print((cells, x) => `│ ${x} │ '${cells.join("' │ '")}' │`)],
    [
      "as console.log prints long arrays",
      print(([a, b, c, d]) => `[\n  '${a}', '${b}',\n  '${c}', '${d}'\n]`),
    ],
    ["in a box", print((cells) => `│ ${cells.join(" │ ")} │\n├───┼───┤\n+-=-+`)],
    ["behind a prompt", `Next move: ${spaced}`],
    ["that a prompt runs into", `Enter row${joined}`],
    ["between banners", `*** MOLES ***\n********\n${spaced}\n***WOW***\nMole! Well done`],
    ["that a long prompt runs into", `Enter guess${joined}`],
    [
      "that a prompt runs into, with a label after it",
      `Now${print((cells, x) => `${cells.join("")} ${x}`)}`,
    ],
    ["under a title in stars", `* * * 2x\n${spaced}`],
    ["above two rows of another shape", `${spaced}\n*****\n*****`],
    ["below a row of another shape", `* * * * *\n${spaced}`],
    ["in a frame", `****\n${joined}\n****`],
    ["over a line of stars", `${joined}\n****`],
    ["beside a block of stars", `${"*********\n".repeat(3)}Go!\n${spaced}`],
  ])("%s", (_name, text) => {
    expect(read(text)).toEqual([ROWS]);
  });

  it("whose first star a prompt runs into", () => {
    expect(read(`Enter y${grid("", 3)}`)).toEqual([["***", "***", "***"]]);
  });

  it("twice, where two follow each other", () => {
    expect(read(`${spaced}\n\n${spaced}`)).toEqual([ROWS, ROWS]);
  });

  it.each(["Move | 1", "| Move", "-- Move --"])("twice, where %j stands between", (line) => {
    const THREE = ["W**", "***", "***"];
    expect(read(`${THREE.join("\n")}\n${line}\n${spaced}`)).toEqual([THREE, ROWS]);
  });

  it("whole, where its first or last row is empty", () => {
    const rows = ["***", "*W*", "***"];
    expect(read(rows.join("\n"))).toEqual([rows]);
    expect(read([...rows, ...rows].join("\n"))).toEqual([rows, rows]);
  });

  it("that is too wide, if it has more than stars", () => {
    for (const row of ["W********", "********W"]) {
      expect(read(`${row}\n*********\n*********`)).toHaveLength(1);
    }
    expect(read("******\n".repeat(3))).toHaveLength(1);
  });

  it("nowhere in two rows, or in rows of two", () => {
    expect(read("W**\n***\n* * * *")).toEqual([]);
    expect(read("W*\n**\n**\n**")).toEqual([]);
  });

  it("nowhere in prose", () => {
    expect(read("Wow\n* Miss\n* Mole\n* Whack\nMAMA\nMAMA\nMAMA\nok\n***\n****\n*****")).toEqual(
      [],
    );
  });
});

it.each([
  [[grid("")], "print-grid"],
  [[grid(""), "Score: 50", grid("W"), "-1 -1", REVEALED], "print-grid print-user main-setup"],
  [[REVEALED, grid("")], "print-grid main-setup main-hides"],
  [[grid("W"), "You have fifty attempts.", grid("")], "print-grid"],
  [[grid("W".repeat(10)), grid("")], "print-grid"],
  [[grid("·"), grid("..W")], "print-grid print-user"],
  [[REVEALED, "Score: 1", REVEALED], "print-grid main-setup main-hides"],
])("passes the checks that the text speaks to (%#)", (parts, ids) => {
  const report = check(...parts);
  expect(troubles(report)).toEqual({});
  expect(report.checks.map(({ id }) => id.slice("mole/".length)).join(" ")).toBe(ids);
});

it.each([
  [
    ["", "Hello"],
    "print-grid",
    "No grid was found; print one row of *, M and W on each line. where: output line 2",
  ],
  [[""], "print-grid", "expected: 10 rows of 10 cells actual: (nothing)"],
  [
    ["Go", grid("*************X")],
    "print-grid",
    "where: output line 3 expected: only *, M and W actual: * * * X * * * * * *",
  ],
  [[grid("X").replace("X", "* X").replace(" *\n", "\n")], "print-grid", "where: output line 1"],
  [[grid("").slice(20)], "print-grid", "actual: 9 rows of 10"],
  [[grid(""), "* * * * * * * * * *"], "print-grid", "actual: 11 rows of 10"],
  [
    [grid("").slice(0, -2)],
    "print-grid",
    "where: output line 10 expected: as many rows as cells in each row actual: 10 rows of 10 or 9",
  ],
  [[REVEALED, "Fila y columna: 5 5", REVEALED], "main-hides", "expected: no M"],
  [[grid("", 9)], "main-setup", "where: output line 1 expected: 10 rows of 10 actual: 9 rows of 9"],
  [[grid("WMMMMMMMM")], "main-setup", "expected: 10 moles actual: 9 moles"],
  [[grid("W".repeat(11))], "main-setup", "11 moles"],
  [
    ["You have 50 attempts.", grid("W***********W"), "Score: 50, 150 in all", grid("W")],
    "print-user",
    "The W in row 1, column 2 vanished; a whacked mole stays a W. where: output line 14 expected: * * W * * * * * * * actual: * * * * * * * * * *",
  ],
  [
    [REVEALED, grid("W*W")],
    "main-hides",
    "where: output line 1 expected: no M actual: a grid whose row 0 is W * M",
  ],
  [[grid(`W*********${"M".repeat(9)}`), grid("W*********W")], "main-hides", "row 1 is M M M"],
])("fails one check for one fault (%#)", (parts, failed, phrase) => {
  const report = check(...parts);
  expect(troubles(report)).toEqual({ failed });
  expect(told(report)).toContain(phrase);
});

it("passes what the reference prints for any seed and moves", () => {
  const moves = fc.array(fc.tuple(fc.nat(10), fc.nat(10)), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(fc.integer(), moves, (seed, cells) => {
      const game = WhackAMole.standard({ rng: new JavaRandom(seed) });
      const turns = cells.flatMap(([x, y]) => [
        game.format(game.whack(x, y)),
        game.printGridToUser(),
      ]);
      expect(troubles(check(...turns, game.printGrid()))).toEqual({});
    }),
    { numRuns: 20 },
  );
});
