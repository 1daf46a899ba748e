import type { Exact } from "@course/games";
import { find, make } from "./page";

const GAMES = 100_000;

/** Each chart's next batch of games, which Stop or new odds cancel. */
const timers = new Map<string, number>();

/** Plays one game, and names each row that it counts for. */
type Play = (count: (row: string) => void) => void;

/** Three digits, or more where those would make a chance look certain. */
function percent({ value: share, fraction }: Exact): string {
  const digits = share < 1 ? Math.max(3, -Math.floor(Math.log10(1 - share))) : 3;
  // The value of a small enough fraction is 0.
  if (fraction !== "0" && share < 1e-6) return "< 0.0001%";
  return `${Number((share * 100).toPrecision(digits))}%`;
}
const short = ({ fraction }: Exact): string =>
  fraction.length > 9 || fraction === "0" ? "" : fraction;

/** Two decimals, unless they would make something look like nothing. */
export const average = ({ value }: Exact, unit = ""): string =>
  value > 0 && value < 0.01 ? `less than ${unit}0.01` : `${unit}${value.toFixed(2)}`;

/** Draws exact odds as bars. A button plays many games, and marks what came of them. */
export function showOdds(id: string, odds: Record<string, Exact>, play: Play): void {
  const longest = 1.1 * Math.max(...Object.values(odds).map(({ value }) => value));
  const width = (share: number): string => `${Math.min(100, (share / longest) * 100)}%`;
  const draw = (counts = new Map<string, number>(), games = 0): void => {
    const rows = Object.entries(odds).map(([row, exact]) => {
      const count = counts.get(row) ?? 0;
      const marks = games > 0 ? [make("i", { style: `left:${width(count / games)}` })] : [];
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, row),
        make("td", { class: "bar" }, make("b", { style: `width:${width(exact.value)}` }), ...marks),
        make("td", {}, make("small", {}, short(exact)), ` ${percent(exact)}`),
        make("td", {}, games > 0 ? count.toLocaleString("en-US") : "–"),
      );
    });
    find(`${id}-chart`).replaceChildren(...rows);
    find(`${id}-played`).textContent =
      games > 0 ? `◆ marks the share in ${games.toLocaleString("en-US")} games.` : "";
  };

  const start = find(`${id}-simulate`);
  const stop = find(`${id}-stop`);
  const end = (): void => {
    clearTimeout(timers.get(id));
    if (document.activeElement === stop) start.focus({ preventScroll: true });
    stop.hidden = true;
  };
  const playOn = (counts: Map<string, number>, played: number): void => {
    const pauseAt = performance.now() + 40;
    let games = played;
    for (; games < GAMES && performance.now() < pauseAt; games++) {
      play((row) => counts.set(row, (counts.get(row) ?? 0) + 1));
    }
    draw(counts, games);
    if (games === GAMES) end();
    else timers.set(id, setTimeout(playOn, 0, counts, games));
  };
  start.onclick = () => {
    if (!stop.hidden) return;
    stop.hidden = false;
    playOn(new Map(), 0);
  };
  stop.onclick = end;
  end();
  draw();
}
