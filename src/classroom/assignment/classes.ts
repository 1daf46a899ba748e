import type { GameName } from "../../grading/checks";
import type { Language } from "../../run/work";

// What a student writes. Handouts list these members, and starters declare them.

/** A member as each language declares it. */
export interface MemberSpec extends Readonly<Record<Language, string>> {
  readonly doc: string;
  /** What an empty body must return in order to compile, in both languages. */
  readonly returns?: string;
}

export interface ClassSpec {
  /** Also the name of its file. */
  readonly name: string;
  readonly doc: string;
  /**
   * What the starter gives. "all" is the file as it is in `examples`. "part" is a template of the
   * file's name, which has a place for the members. Either way, `doc` describes it.
   */
  readonly given?: "all" | "part";
  /** The other classes that its members' declarations name. */
  readonly uses?: readonly string[];
  readonly members: readonly MemberSpec[];
  /** What its `main` does. In TypeScript, `main` is a function that the file calls. */
  readonly main?: string;
}

/** The last class of each game starts its program. */
export const CLASSES: Readonly<Record<GameName, readonly ClassSpec[]>> = {
  dice: [{ name: "DiceGame", doc: "The dice game.", members: [], main: "Plays one round." }],
  wheel: [
    {
      name: "Slice",
      doc: "One slice of a wheel. It never changes. `new Slice(color, prizeAmount)` makes one, `getColor()` and `getPrizeAmount()` return its parts, and `toString()` returns text such as `Color: red, Prize Amount: $50`.",
      given: "all",
      members: [],
    },
    {
      name: "GameWheel",
      doc: "A wheel of 20 slices, which it keeps in the list `slices`. `new GameWheel()` has the preset prizes, and `new GameWheel(prizes)` those of an array, by index. `getSlice(index)` returns a slice. `spinWheel()` moves to a random slice, and returns it.",
      given: "part",
      members: [
        {
          java: "public void scramble()",
          typescript: "scramble(): void",
          doc: "Puts the slices of each color in a random order. No slice is lost or repeated, and each index keeps its color.",
        },
        {
          java: "public void sort()",
          typescript: "sort(): void",
          doc: "Reorders the slices so that the prizes of each color rise with the index. Each index keeps its color.",
        },
        {
          java: "public String toString()",
          typescript: "toString(): string",
          returns: '""',
          doc: "Returns one line for each slice as it stands now, such as `0 - Color: black, Prize Amount: $4000`.",
        },
      ],
    },
    {
      name: "Game",
      doc: "The class `Game` plays on a wheel.",
      uses: ["GameWheel"],
      members: [
        {
          java: "public static void play(GameWheel wheel)",
          typescript: "static play(wheel: GameWheel): void",
          doc: "Plays one game on this wheel with `spinWheel`, and prints its lines.",
        },
      ],
    },
    {
      name: "Runner",
      doc: "The main program. It lets a person play, or try each method of the wheel.",
      given: "all",
      members: [],
    },
  ],
  mole: [
    {
      name: "WhackAMole",
      doc: "An object of the class `WhackAMole` is one game.",
      members: [
        { java: "int score", typescript: "score = 0", doc: "The player's points." },
        {
          java: "int molesLeft",
          typescript: "molesLeft = 0",
          doc: "How many moles are still hidden.",
        },
        {
          java: "int attemptsLeft",
          typescript: "attemptsLeft = 0",
          doc: "How many attempts the player still has.",
        },
        {
          java: "char[][] moleGrid",
          typescript: "moleGrid: string[][] = []",
          doc: "The cells, by row and then by column: `*`, `M` or `W`.",
        },
        {
          java: "public WhackAMole(int numAttempts, int gridDimension)",
          typescript: "constructor(numAttempts: number, gridDimension: number)",
          doc: "Makes a game with these attempts, no score, and a square grid of this size with `*` in every cell.",
        },
        {
          java: "public boolean place(int x, int y)",
          typescript: "place(x: number, y: number): boolean",
          returns: "false",
          doc: "On an empty cell, puts a mole there, adds one to `molesLeft` and returns true. On a mole, changes nothing and returns false.",
        },
        {
          java: "public void whack(int x, int y)",
          typescript: "whack(x: number, y: number): void",
          doc: "Uses one attempt. On a mole, it also marks the cell `W`, adds one to `score` and takes one from `molesLeft`. A `W` is no longer a mole.",
        },
        {
          java: "public void printGridToUser()",
          typescript: "printGridToUser(): void",
          doc: "Prints one row on each line, with `W` for a whacked mole and `*` for every other cell. It changes nothing.",
        },
        {
          java: "public void printGrid()",
          typescript: "printGrid(): void",
          doc: "Prints one row on each line, with every cell as it is. It changes nothing.",
        },
      ],
      main: "Plays one game by the rules.",
    },
  ],
};

export const MAIN: Readonly<Record<Language, string>> = {
  java: "public static void main(String[] args)",
  typescript: "async function main(): Promise<void>",
};

export const fileOf = ({ name }: ClassSpec, language: Language): string =>
  `${name}.${language === "java" ? "java" : "ts"}`;

export const mainClassOf = (game: GameName): string => `${CLASSES[game].at(-1)?.name}`;
