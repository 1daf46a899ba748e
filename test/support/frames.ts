import fc from "fast-check";
import { model } from "./submissions";

// The ways in which whole programs start and end. A frame goes round the body of a variation.

export const frames = fc.record({
  closing: fc.constantFrom("resources", "finally", "exit"),
  hasStaticState: fc.boolean(),
  hasTimer: fc.boolean(),
  isSplit: fc.boolean(),
});

/** What every read prints first, so that a test can tell when a real program waits. */
export const CURSOR = "> ";

/** A mole game's class, from the model solution. */
const classOf = (game, extension, main) =>
  game === "mole" ? Object.values(model(game, extension))[0].split(main)[0] : undefined;

export function javaProgram(game, body, { closing, hasStaticState, hasTimer, isSplit }, seed = "") {
  const helpers = `class Helpers {
    static java.util.Scanner in;
    static java.util.Random random = new java.util.Random(${seed});
    static int starts;
    static String readLine() { System.out.print("${CURSOR}"); return in.nextLine(); }
    static void println(String text) { System.out.println(text); }
    static boolean same(String a, String b) { return a.equals(b); }
    static int number(String text) { return Integer.parseInt(text); }
    static double decimal(String text) { return Double.parseDouble(text); }
    static int nextInt(int bound) { return random.nextInt(bound); }
  }`;
  const stop = hasTimer ? "timer.cancel();" : "";
  const scanner = "new java.util.Scanner(System.in)";
  const framed = {
    resources: `try (var own = ${scanner}) { in = own; play(); } finally { ${stop} }`,
    finally: `in = ${scanner}; try { play(); } finally { in.close(); ${stop} }`,
    exit: `in = ${scanner}; try { play(); } catch (RuntimeException e) { System.exit(1); } System.exit(0);`,
  }[closing];
  const main = `public class Main extends Helpers {
    static void play() { ${body} }
    public static void main(String[] args) {
      ${hasStaticState ? "if (++starts > 1) throw new IllegalStateException();" : ""}
      ${hasTimer ? "var timer = new java.util.Timer();" : ""}
      ${framed}
    }
  }`;
  const core = classOf(game, ".java", "public static void main")?.replaceAll("private ", "");
  return {
    ...(core && { "WhackAMole.java": `${core}}` }),
    ...(isSplit ? { "Main.java": main, "Helpers.java": helpers } : { "Main.java": main + helpers }),
  };
}

export function nodeProgram(game, body, { closing, hasStaticState, hasTimer, isSplit }, seed = "") {
  const helpers = `import { createInterface } from "node:readline/promises";
    export const input = createInterface({ input: process.stdin, output: process.stdout });
    export const state = { starts: 0, seed: ${seed || 0} };
    export const println = console.log;
    export const same = (a, b) => a === b;
    export const [number, decimal] = [Number.parseInt, Number.parseFloat];
    export const nextInt = (bound) => ${seed ? "(state.seed = (state.seed * 75 + 74) % 65537) % bound" : "Math.floor(Math.random() * bound)"};`;
  const stop = `input.close(); ${hasTimer ? "clearInterval(timer);" : ""}`;
  const framed = {
    resources: `play().finally(() => { ${stop} });`,
    finally: `try { await play(); } finally { ${stop} }`,
    exit: "play().then(() => process.exit(0), () => process.exit(1));",
  }[closing];
  const main = `${classOf(game, ".ts", "async function main")?.replace(/^import.*/, "") ?? ""}
    async function play() { ${body.replaceAll("readLine()", `(await input.question("${CURSOR}"))`)} }
    ${hasStaticState ? 'if (++state.starts > 1 || globalThis.started) throw new Error("again"); globalThis.started = true;' : ""}
    ${hasTimer ? "let seconds = 0; const timer = setInterval(() => seconds++, 1000);" : ""}
    ${framed}`;
  const imports =
    'import { input, state, println, same, number, decimal, nextInt } from "./helpers.mjs";';
  const name = game === "mole" ? "main.mts" : "main.mjs";
  return isSplit ? { [name]: imports + main, "helpers.mjs": helpers } : { [name]: helpers + main };
}
