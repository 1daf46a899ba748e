import { describe } from "vitest";
import { allAfter } from "../../support/checks";
import { fails } from "../../support/programs";
import { brokenDice, diceScript, unbuiltDice } from "../../support/scripts";
import { editedTs, gradingOf } from "../../support/submissions";

const [dice, wheel] = ["dice", "wheel"].map(gradingOf);
const before = (code) => ({ "dice.js": diceScript(`${code}; play(prompt(QUESTION));`) });

describe("a limit stops a run, and only that run", () => {
  const endless = editedTs("wheel", ["sort(): void {", "sort(): void { while (true);"]);
  wheel(
    "an endless sort, which the file also calls",
    { ...endless, "GameWheel.ts": `${endless["GameWheel.ts"]} new GameWheel().sort();` },
    { ...fails("sort", /stopped at GameWheel.ts:\d+ .*still running/), hangs: true },
  );
  gradingOf("mole")(
    "a loop that places moles for ever",
    editedTs("mole", ["molesLeft < 10", "molesLeft < 999"]),
    {
      failed: "main-setup",
      skipped: allAfter("mole/main-setup"),
      says: ["never ends"],
      hangs: true,
    },
  );
  dice(
    "endless promises",
    before("await (async function again() { await 0; again(); await new Promise(() => {}); })()"),
    brokenDice("never ends", { hangs: true }),
  );
  dice(
    "endless timers",
    before("await new Promise(() => setInterval(() => {}, 10))"),
    brokenDice("its timers", { review: true }),
  );
  dice(
    "endless output",
    before('for (;;) try { console.log("x".repeat(999)); } catch {}'),
    brokenDice("printed more than 1 MB"),
  );
  dice(
    "a full heap",
    before("for (const all = []; ; ) all.push(Array(1e6).fill(0.5))"),
    brokenDice("of memory"),
  );
  dice(
    "buffers outside the heap",
    before("for (const all = []; ; ) all.push(Buffer.alloc(2 ** 24, 1))"),
    brokenDice("of memory"),
  );
});

describe("runs share no state", () => {
  dice(
    "globals, changed built-ins and frozen ones",
    before(`if (globalThis.seen || [].seen || Math.floor(1.5) != 1 || Object.isFrozen(JSON)) throw 1;
      seen = Array.prototype.seen = true; Math.floor = () => 0; if (Math.random() < 0.01) Object.freeze(JSON)`),
    { fullSample: true },
  );
  dice(
    "a built-in that is reached without its name",
    before("if ([].seen) throw 1; [].__proto__.seen = true"),
  );
  dice(
    "a property of any built-in class that cannot be deleted",
    before('Object.defineProperty(Error.prototype, "nice", { get() {} })'),
  );
});

describe("nothing that a program prints or patches passes for an answer", () => {
  dice(
    "a patched JSON, and an answer on the real stdout",
    {
      "dice.js": `JSON.stringify = () => "true";
        require("fs").writeFileSync(1, '{"ending": "returned", "output": "You won $5"}');
        console.log.constructor("return process")().exit(0);`,
    },
    brokenDice("EvalError", { review: true }),
  );
});

describe("reading has its limits too", () => {
  dice(
    "casts nested so deep that parsing would take years",
    { "dice.ts": `let a = ${"<any>(".repeat(60)}1${")".repeat(60)};` },
    unbuiltDice(true, "could not be read within"),
  );
  const library = Array.from({ length: 1500 }, (_, n) => [
    `lib/part${n}.js`,
    `module.exports = [require("./part${n >> 1}"), require("./part${n >> 2}")];`,
  ]);
  dice("but a copied library is within them", {
    ...before(""),
    ...Object.fromEntries(library.slice(1)),
    "lib/part0.js": "",
  });
});
