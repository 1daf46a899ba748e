import { DICE_RULES, GameError, MOLE_RULES, parseWager } from "@course/games";
import { attempt, complain, find, textIn } from "./page";

const { multipliers, ...limits } = DICE_RULES;
const DEFAULTS = { ...limits, ...multipliers, ...MOLE_RULES };

type Rule = keyof typeof DEFAULTS;
export type Settings = Readonly<Record<Rule, number>> & { readonly seed: bigint };
type Field = keyof Settings;

const MONEY = { min: 0.01, max: 100_000, isWhole: false };
const MULTIPLIER = { min: 0, max: 1_000_000, isWhole: false };
const RANGES: Readonly<Record<Rule, typeof MONEY>> = {
  mediumFrom: MONEY,
  highFrom: MONEY,
  big: MULTIPLIER,
  medium: MULTIPLIER,
  small: MULTIPLIER,
  // The library works out odds for up to 100 cells a side.
  gridDimension: { min: 1, max: 100, isWhole: true },
  moles: { min: 1, max: 10_000, isWhole: true },
  attempts: { min: 1, max: 10_000, isWhole: true },
};
const FIELDS = ["seed", ...Object.keys(RANGES)] as Field[];

const shown = (value: number | bigint): string =>
  typeof value === "bigint"
    ? `${value}`
    : value.toLocaleString("en-US", { maximumFractionDigits: 20 });

/** A field's value by itself, if its text is one. An empty rule stands for the handout's. */
function valueIn(field: Field): number | bigint | undefined {
  const text = textIn(field).trim();
  if (field === "seed") {
    return /^[+-]?(?:\d{1,18}|\d{1,3}(?:,\d{3}){1,5})$/.test(text)
      ? BigInt(text.replaceAll(",", ""))
      : undefined;
  }
  const value = text === "" ? DEFAULTS[field] : attempt(() => parseWager(text));
  if (value instanceof GameError) return undefined;
  const { min, max, isWhole } = RANGES[field];
  return value >= min && value <= max && (!isWhole || Number.isInteger(value)) ? value : undefined;
}

/** The two rules that contradict each other, if any do. */
function clashIn({ mediumFrom, highFrom, gridDimension, moles }: Settings): Rule[] {
  if (highFrom <= mediumFrom) return ["highFrom", "mediumFrom"];
  return moles > gridDimension ** 2 ? ["moles", "gridDimension"] : [];
}

/** What a field may hold, given the other settings. */
function allowedIn(field: Field, { mediumFrom, highFrom, gridDimension, moles }: Settings): string {
  if (field === "seed") return "a whole number of up to 18 digits";
  const { min, max, isWhole } = RANGES[field];
  const ranges: Partial<Record<Rule, string>> = {
    mediumFrom: `from ${min} to below ${shown(highFrom)}, where high bets start`,
    highFrom: `above ${shown(mediumFrom)}, where medium bets start, and up to ${shown(max)}`,
    gridDimension: `from ${Math.ceil(Math.sqrt(moles))} to ${max}${moles > 1 ? `, to hold ${moles} moles` : ""}`,
    moles: `from 1 to ${shown(gridDimension ** 2)}, the number of cells`,
  };
  return `a ${isWhole ? "whole " : ""}number ${ranges[field] ?? `from ${min} to ${shown(max)}`}`;
}

/** The settings that the fields give. A refused field keeps its value from `kept`, and says so. */
function readFields(kept: Settings): Settings {
  const typed = Object.fromEntries(FIELDS.map((field) => [field, valueIn(field) ?? kept[field]]));
  const settings = typed as Settings;
  // `kept` has no clash, so going back to it ends each one.
  for (let pair = clashIn(settings); pair.length > 0; pair = clashIn(settings)) {
    const changed = pair.filter((rule) => settings[rule] !== kept[rule]);
    const rule =
      changed.find((each) => each === document.activeElement?.id) ?? (changed[0] as Rule);
    typed[rule] = kept[rule];
  }
  for (const field of FIELDS) {
    const label = find<HTMLInputElement>(field).labels?.[0]?.textContent?.trim();
    const message = `“${label}” must be ${allowedIn(field, settings)}. The page still uses ${shown(settings[field])}.`;
    complain(field, valueIn(field) === settings[field] ? "" : message);
  }
  return settings;
}

const randomSeed = (): bigint => BigInt(Math.floor(Math.random() * 1e6));

/** Keeps the fields, the address and the games in step. `use` gets the settings at each change. */
export function watchSettings(use: (settings: Settings) => void): void {
  /** As they were when a value was last entered whole, and not halfway through typing one. */
  let entered: Settings = { ...DEFAULTS, seed: randomSeed() };

  const apply = (): Settings => {
    const settings = readFields(entered);
    const changed = FIELDS.filter(
      (field) => field === "seed" || settings[field] !== DEFAULTS[field],
    );
    const query = new URLSearchParams(changed.map((field) => [field, `${settings[field]}`]));
    history.replaceState(null, "", `?${query}${location.hash}`);
    use(settings);
    return settings;
  };
  const enter = (): void => {
    entered = apply();
  };
  const readAddress = (): void => {
    const query = new URLSearchParams(location.search);
    entered = { ...DEFAULTS, seed: entered.seed };
    for (const field of FIELDS)
      find<HTMLInputElement>(field).value = query.get(field) ?? `${entered[field]}`;
    enter();
  };

  for (const field of FIELDS) Object.assign(find(field), { oninput: apply, onchange: enter });
  find("new-seed").onclick = () => {
    find<HTMLInputElement>("seed").value = `${randomSeed()}`;
    enter();
  };
  window.onpopstate = readAddress;
  readAddress();
}

export const rulesIn = ({
  mediumFrom,
  highFrom,
  big,
  medium,
  small,
  gridDimension,
  moles,
  attempts,
}: Settings) => ({
  dice: { mediumFrom, highFrom, multipliers: { big, medium, small } },
  mole: { gridDimension, moles, attempts },
});
