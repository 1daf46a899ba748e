import type { WheelCall } from "../../grading/wheel/order-judges";
import type { WheelRecording } from "../../grading/wheel/recording";
import type { SeenSlice } from "../../grading/wheel/text-judges";
import { JavaRandom } from "../../random/java-random";
import { shuffle } from "../../random/shuffle";
import { SLICE_COUNT } from "../../wheel/rules";
import { compileGame, loadName, notFound } from "../java/build";
import { brokeLimit, type Probe } from "../java/probe";
import type { Project } from "../java/project";
import { findWheelClasses } from "./wheel-classes";
import { type Prizes, WheelDriver } from "./wheel-driver";

/** The same prizes for every student and every regrade. */
function prizeLists(): { distinct: Prizes; toSort: Prizes[] } {
  const random = new JavaRandom(20);
  const list = (prize: (index: number) => number): number[] =>
    Array.from({ length: SLICE_COUNT }, (_, index) => prize(index));
  const mixed = (prize: (index: number) => number): number[] =>
    shuffle(list(prize), (bound) => random.nextInt(bound));
  const distinct = mixed((index) => 15 + index * 61);
  const toSort = [
    distinct,
    list((index) => (SLICE_COUNT - index) * 10),
    mixed((index) => (index % 3) * 500),
    mixed((index) => 1_000_000 - index * 52_000),
    ...[10, 10, 1000, 1000, 1_000_000, 1_000_000].map((bound) => list(() => random.nextInt(bound))),
  ];
  return { distinct, toSort };
}

export async function recordWheel(probe: Probe, submitted: Project): Promise<WheelRecording> {
  const classes = findWheelClasses(submitted);
  if (classes === undefined) {
    return { build: notFound(submitted, "the class GameWheel"), plays: [] };
  }
  const { project, wheel, slice, game } = classes;
  const built = await compileGame(probe, project, wheel, game, { wheel });
  const build = game || !built.core ? built.build : notFound(submitted, "the class Game");
  if (!built.core) return { build, plays: [] };

  const driver = new WheelDriver(probe, loadName(probe, wheel));
  const { distinct, toSort } = prizeLists();
  const listings = [
    ...(await driver.calls(undefined, ["toString"])),
    ...(await driver.calls(distinct, ["toString"])),
  ];
  const takesPrizes = listings[1]?.before !== undefined || listings[1]?.ending === "returned";
  const custom = takesPrizes ? distinct : undefined;

  const scrambles = await driver.scrambles(custom);
  const sorts: WheelCall[] = [];
  for (const prizes of takesPrizes ? toSort : []) {
    if (!sorts.some(brokeLimit)) sorts.push(...(await driver.calls(prizes, ["sort", "sort"])));
  }
  if (![...scrambles.flat(), ...sorts].some((call) => call.ending !== "returned")) {
    const [, scrambled, listed, sorted] = await driver.calls(custom, [
      "toString",
      "scramble",
      "toString",
      "sort",
    ]);
    // After a scramble that spoilt the wheel, the other two methods are not to blame.
    if (listed && sorted && colorsOf(scrambled?.before) === colorsOf(scrambled?.after)) {
      listings.push(listed);
      sorts.push(sorted);
    }
  }
  const plays =
    game && built.driver
      ? await driver.plays(loadName(probe, game), loadName(probe, slice), custom)
      : [];
  return { build, wheel: { listings, scrambles, sorts }, plays };
}

const colorsOf = (slices: readonly SeenSlice[] = []): string =>
  slices.map((slice) => slice.color).join();
