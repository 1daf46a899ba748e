import { DEFAULT_PRIZES, GameWheel } from "@course/games";
import { race, row } from "./measure.js";

/** A wheel as one would write it by hand: it checks nothing, and freezes nothing. */
class PlainWheel {
  constructor(prizes) {
    const colorAt = (index) => (index % 5 === 0 ? "black" : index % 2 === 1 ? "red" : "blue");
    this.slices = prizes.map((prizeAmount, index) => ({ color: colorAt(index), prizeAmount }));
    this.position = 0;
  }

  clone() {
    const copy = Object.create(PlainWheel.prototype);
    copy.slices = this.slices.slice();
    copy.position = this.position;
    return copy;
  }
}

const prizes = [...DEFAULT_PRIZES].reverse();
const [wheel, plain] = [new GameWheel(prizes), new PlainWheel(prizes)];

// Each object is kept, so that making it cannot be optimized away.
const kept = Array(1000);
const filling = (make) => [
  kept.length,
  () => {
    for (let index = 0; index < kept.length; index++) kept[index] = make();
  },
];
const times = await race({
  "new GameWheel()": filling(() => new GameWheel()),
  "new GameWheel(prizes)": filling(() => new GameWheel(prizes)),
  "clone()": filling(() => wheel.clone()),
  plainNew: filling(() => new PlainWheel(prizes)),
  plainClone: filling(() => plain.clone()),
});

console.log("\nMaking a wheel");
for (const name of ["new GameWheel()", "new GameWheel(prizes)", "clone()"]) {
  const peer = name === "clone()" ? times.plainClone : times.plainNew;
  row(name, times[name], "ns");
  row(`${name} ÷ a hand-written one`, times[name] / peer, "×", "target: under 10");
}
