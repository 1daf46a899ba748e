import { Game, GameWheel, type JavaRandom, type Slice, wheelOdds } from "@course/games";
import { average, showOdds } from "./chart";
import { find, make } from "./page";

const DEGREES = 18;
/** One slice, pointing right, on a wheel of radius 100. */
const WEDGE = "M0 0L98.77 -15.64A100 100 0 0 1 98.77 15.64Z";
const TURNING = { duration: 1400, easing: "cubic-bezier(0.15, 0.6, 0.2, 1)" };

/** The spin that is under way, whose result is told when it stops. */
let spinning: { animation: Animation; tell(): void } | undefined;

function stopSpinning(): void {
  spinning?.animation.cancel();
  spinning?.tell();
  spinning = undefined;
}

// Any press in this section first ends the spin, so no button acts on a result that is not yet told.
find("wheel").addEventListener("click", stopSpinning, { capture: true });

const angleOf = (wheel: GameWheel): number => -wheel.position * DEGREES;

function draw(wheel: GameWheel): void {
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
  find("wheel-slices").style.rotate = `${angleOf(wheel)}deg`;
}

function showWheelOdds(wheel: GameWheel): void {
  const { landing, doubled, expectedTotal } = wheelOdds(wheel);
  find("wheel-summary").textContent =
    `From index ${wheel.position}, the next three spins pay ${average(expectedTotal, "$")} on average.`;
  const byIndex = Object.fromEntries(landing.map((chance, index) => [`index ${index}`, chance]));
  showOdds("wheel", { ...byIndex, doubled }, (count) => {
    const result = Game.play(wheel.clone());
    count(`index ${result.spins[0].index}`);
    if (result.doubled) count("doubled");
  });
}

export function startWheel(rng: JavaRandom): void {
  stopSpinning();
  const wheel = new GameWheel({ rng });
  const otherRng = rng.clone();
  let spins: Slice[] = [];

  const tell = (): void => {
    draw(wheel);
    if (spins.length === 3) find("wheel-game").textContent = Game.format(Game.resolve(spins));
    // The last game's total stays in view, and must not pass for the total of these spins.
    const isNextGame = spins.length < 3 && find("wheel-game").textContent !== "";
    const landed = spins.map(({ color, prizeAmount }) => `${color} $${prizeAmount}`).join(", ");
    find("wheel-spins").textContent = isNextGame ? `Next game: ${landed}` : landed;
    showWheelOdds(wheel.clone({ rng: otherRng }));
  };
  const startOver = (): void => {
    spins = [];
    find("wheel-game").textContent = "";
    find("wheel-listing").textContent = wheel.toString();
    tell();
  };

  find("spin").onclick = () => {
    const from = angleOf(wheel);
    if (spins.length === 3) spins = [];
    spins.push(wheel.spinWheel());
    const rotate = [`${from}deg`, `${angleOf(wheel) - 720}deg`];
    spinning = { animation: find("wheel-slices").animate({ rotate }, TURNING), tell };
    spinning.animation.onfinish = stopSpinning;
    if (matchMedia("(prefers-reduced-motion)").matches) stopSpinning();
  };
  for (const method of ["scramble", "sort"] as const) {
    find(method).onclick = () => {
      wheel[method]();
      startOver();
    };
  }
  startOver();
}
