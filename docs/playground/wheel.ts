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

  const draw = (): void => {
    const wedges = wheel.slices.map(({ color, prizeAmount }, index) =>
      make(
        "g",
        { transform: `rotate(${index * DEGREES})` },
        make("path", { d: WEDGE, class: color }),
        make("text", { x: "95", y: "2.5" }, `${color} $${prizeAmount}`),
        make("text", { x: "31", y: "2", class: "index" }, `${index}`),
      ),
    );
    find("wheel-slices").replaceChildren(...wedges);
    find("wheel-slices").style.rotate = `${-360 * turns - wheel.position * DEGREES}deg`;
  };

  const show = (text?: string): void => {
    draw();
    if (text !== undefined) find("wheel-text").textContent = text;
    // The slices stay in view under a game's text.
    const listing = wheel.toString();
    Object.assign(find("wheel-listing"), {
      textContent: listing,
      hidden: find("wheel-text").textContent === listing,
    });
    find("wheel-spins").textContent = spins
      .map(({ color, prizeAmount }) => `${color} $${prizeAmount}`)
      .join(", ");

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

  // A spin's result is told once the wheel stops, unless something else was done by then.
  let actions = 0;
  const spin = async (): Promise<void> => {
    spins = [...(spins.length < 3 ? spins : []), wheel.spinWheel()];
    turns += 2;
    draw();
    const action = ++actions;
    await Promise.allSettled(
      find("wheel-slices")
        .getAnimations()
        .map(({ finished }) => finished),
    );
    if (action !== actions || find("spin").onclick !== spin) return;
    show(spins.length === 3 ? Game.format(Game.resolve(spins)) : undefined);
  };
  find("spin").onclick = spin;
  for (const method of ["scramble", "sort"] as const) {
    find(method).onclick = () => {
      wheel[method]();
      spins = [];
      actions++;
      show(wheel.toString());
    };
  }
  show(wheel.toString());
}
