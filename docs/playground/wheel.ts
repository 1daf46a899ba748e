import { type Exact, Game, GameWheel, type JavaRandom, type Slice, wheelOdds } from "@course/games";
import { showOdds } from "./chart";
import { find, make } from "./page";

const DEGREES = 18;
/** One slice, pointing right, on a wheel of radius 100. */
const WEDGE = "M0 0L98.77 -15.64A100 100 0 0 1 98.77 15.64Z";

export function startWheel(rng: JavaRandom): void {
  const wheel = new GameWheel({ rng });
  const otherRng = rng.clone();
  let spins: Slice[] = [];
  let turns = 0;

  const show = (text: string): void => {
    const wedges = wheel.slices.map(({ color, prizeAmount }, index) =>
      make(
        "g",
        { transform: `rotate(${index * DEGREES})` },
        make("path", { d: WEDGE, class: color }),
        make("text", { x: "95", y: "2.5" }, `${color} $${prizeAmount}`),
      ),
    );
    find("wheel-slices").replaceChildren(...wedges);
    find("wheel-slices").style.rotate = `${-360 * turns - wheel.position * DEGREES}deg`;
    find("wheel-text").textContent = text;

    const { landing, doubled, expectedTotal } = wheelOdds(wheel);
    find("wheel-summary").textContent =
      `From index ${wheel.position}, the next three spins pay $${expectedTotal.value.toFixed(2)} on average.`;
    const odds: Record<string, Exact> = Object.fromEntries(
      landing.map((chance, index) => [`index ${index}`, chance]),
    );
    showOdds("wheel", { ...odds, doubled }, (count) => {
      const result = Game.play(wheel.clone({ rng: otherRng }));
      count(`index ${result.spins[0].index}`);
      if (result.doubled) count("doubled");
    });
  };

  find("spin").onclick = () => {
    spins = [...(spins.length < 3 ? spins : []), wheel.spinWheel()];
    turns += 2;
    show(spins.length === 3 ? Game.format(Game.resolve(spins)) : spins.join("\n"));
  };
  for (const method of ["scramble", "sort"] as const) {
    find(method).onclick = () => {
      wheel[method]();
      spins = [];
      show(wheel.toString());
    };
  }
  show(wheel.toString());
}
