import { DICE_RULES, GameError, MOLE_RULES, parseWager } from "@course/games";
import { attempt, complain, counted, find, make, showComplaint, textIn } from "./page";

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

/** Fields whose values can contradict each other. Mending one lets the other apply too. */
const PAIRS: readonly (readonly Field[])[] = [
  ["mediumFrom", "highFrom"],
  ["gridDimension", "moles"],
];

/** `42`, `-7` or `1,000,000`. Eighteen digits always fit a Java `long`. */
const SEED = /^[+-]?(?:\d{1,18}|\d{1,3}(?:,\d{3}){1,5})$/;

const shown = (value: number | bigint): string =>
  typeof value === "bigint"
    ? `${value}`
    : value.toLocaleString("en-US", { maximumFractionDigits: 20 });

const labelOf = (field: Field): string =>
  `“${find<HTMLInputElement>(field).labels?.[0]?.textContent?.trim()}”`;

const pairOf = (field: Field): readonly Field[] =>
  PAIRS.find((each) => each.includes(field)) ?? [field];

/** A field's value by itself, if its text is one. */
function valueIn(field: Field): number | bigint | undefined {
  const text = textIn(field).trim();
  if (field === "seed") return SEED.test(text) ? BigInt(text.replaceAll(",", "")) : undefined;
  const value = attempt(() => parseWager(text));
  if (value instanceof GameError) return undefined;
  const { min, max, isWhole } = RANGES[field];
  return value >= min && value <= max && (!isWhole || Number.isInteger(value)) ? value : undefined;
}

function allowedIn(field: Field): string {
  if (field === "seed") return "a whole number of up to 18 digits";
  const { min, max, isWhole } = RANGES[field];
  return `a ${isWhole ? "whole " : ""}number from ${min} to ${shown(max)}`;
}

/** Why a field is refused, if its value contradicts another's. Both fields get the same reason. */
function clashOf(field: Field, settings: Settings): string | undefined {
  const { mediumFrom, highFrom, gridDimension: size, moles } = settings;
  if ((field === "mediumFrom" || field === "highFrom") && highFrom <= mediumFrom) {
    return `High bets (from ${shown(highFrom)}) must start above medium bets (from ${shown(mediumFrom)}).`;
  }
  if ((field === "gridDimension" || field === "moles") && moles > size ** 2) {
    return `${counted(moles, "mole")} do not fit on a grid of ${size} × ${size}.`;
  }
  return undefined;
}

/** The settings after these fields are read. A refused one keeps its value in force, and says so. */
function readFields(fields: readonly Field[], inForce: Settings): Settings {
  const changedBy = (read: (field: Field) => number | bigint): Settings => ({
    ...inForce,
    ...Object.fromEntries(fields.map((field) => [field, read(field)])),
  });
  const typed = changedBy((field) => valueIn(field) ?? inForce[field]);

  const settle = (field: Field): number | bigint => {
    const refusal =
      valueIn(field) === undefined
        ? `${labelOf(field)} must be ${allowedIn(field)}.`
        : clashOf(field, typed);
    const isRefused = refusal !== undefined && valueIn(field) !== inForce[field];
    complain(field, isRefused ? `${refusal} The page still uses ${shown(inForce[field])}.` : "");
    return isRefused ? inForce[field] : typed[field];
  };
  return changedBy(settle);
}

/** Takes away what was said of a field's earlier text, also beside a field that it clashed with. */
function withdrawComplaints(field: Field, inForce: Settings): void {
  complain(field);
  for (const other of pairOf(field)) {
    if (other === field || [undefined, inForce[other]].includes(valueIn(other))) continue;
    complain(
      other,
      `This waits for ${labelOf(field)}. The page still uses ${shown(inForce[other])}.`,
    );
  }
}

/** Repeats the fields' refusals over the page, since a link may open far from those fields. */
function warnOfLink(): void {
  const refusals = FIELDS.map((field) => find(`${field}-error`).textContent).filter(Boolean);
  find("link-errors").append(...refusals.map((text) => make("p", { class: "error" }, text)));
  find("link-warning").togglePopover(refusals.length > 0);
  // It covers a part of the page, where the focus could be hidden.
  document.addEventListener("focusin", ({ target }) => {
    if (!find("link-warning").contains(target as Node)) find("link-warning").togglePopover(false);
  });
}

const randomSeed = (): bigint => BigInt(Math.floor(Math.random() * 1e6));

/**
 * Gives `use` the settings, at the start and whenever a field is committed by Enter or by leaving
 * it. The address is read once. After that it only follows the settings, so Back cannot undo one.
 */
export function watchSettings(use: (settings: Settings) => void): void {
  let inForce: Settings = { ...DEFAULTS, seed: randomSeed() };

  const writeAddress = (): void => {
    const changed = FIELDS.filter(
      (field) => field === "seed" || inForce[field] !== DEFAULTS[field],
    );
    const query = new URLSearchParams(changed.map((field) => [field, `${inForce[field]}`]));
    history.replaceState(null, "", `?${query}${location.hash}`);
  };
  const apply = (fields: readonly Field[]): void => {
    inForce = readFields(fields, inForce);
    writeAddress();
    use(inForce);
  };
  const write = (field: Field, text: string): void => {
    find<HTMLInputElement>(field).value = text.trim() || `${inForce[field]}`;
  };
  const commit = (field: Field, text: string): void => {
    find("link-warning").togglePopover(false);
    write(field, text);
    apply(valueIn(field) === undefined ? [field] : pairOf(field));
    showComplaint(field);
  };
  // The "change" event would miss a refused text that is deleted and typed again.
  const watch = (field: Field): void => {
    let isEdited = false;
    const finish = (): void => {
      if (isEdited) commit(field, textIn(field));
      isEdited = false;
    };
    find(field).oninput = () => {
      isEdited = true;
      withdrawComplaints(field, inForce);
    };
    find(field).onblur = finish;
    find(field).onkeydown = ({ key }) => {
      if (key === "Enter") finish();
    };
  };

  const query = new URLSearchParams(location.search);
  for (const field of FIELDS) {
    write(field, query.get(field) ?? "");
    watch(field);
  }
  find("new-seed").onclick = () => commit("seed", `${randomSeed()}`);
  window.onpopstate = writeAddress;
  apply(FIELDS);
  warnOfLink();
}

export function rulesIn(settings: Settings) {
  const { mediumFrom, highFrom, big, medium, small, gridDimension, moles, attempts } = settings;
  return {
    dice: { mediumFrom, highFrom, multipliers: { big, medium, small } },
    mole: { gridDimension, moles, attempts },
  };
}
