import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Results } from "../classroom/results/merge";
import { differenceIn, type Terms, termsOf } from "../classroom/results/terms";
import { counted } from "../games/plural";
import type { GameName } from "../grading/checks";
import { maxScoreOf } from "../grading/report/score";
import { changedRules, HANDOUT } from "../grading/rules";
import { CliError } from "../os/cli-error";
import { type ReportFlags, readRubric, readRulesFile } from "./options";

type Flags = Pick<ReportFlags, "rules" | "rubric">;

/** `base`, with the rules and the rubric that the flags give. */
async function withFlags(base: Terms, { rules, rubric }: Flags): Promise<Terms> {
  return {
    game: base.game,
    rules: rules === undefined ? base.rules : await readRulesFile(rules, base.game),
    rubric: rubric === undefined ? base.rubric : await readRubric(rubric),
  };
}

/** The rules and points to grade by: those of the saved results, or else those of the flags. */
export async function termsFor(
  game: GameName,
  flags: Flags,
  saved: Results,
  isClass: boolean,
): Promise<Terms> {
  const [first] = saved.reports;
  if (first === undefined) {
    const terms = await withFlags({ game, rules: HANDOUT, rubric: {} }, flags);
    if (isClass) await requireNoneIgnored(terms, flags);
    return terms;
  }
  const terms = termsOf(first);
  const difference = differenceIn(terms, await withFlags({ ...terms, game }, flags));
  if (difference === undefined) return terms;
  const remedy = {
    game: "Save another game in another file.",
    rules: "Leave out the flag for rules, or save in another file.",
    rubric:
      "Leave out the flag for a rubric. To change everyone's points, run report with --rubric and --save.",
  }[difference];
  throw new CliError(`${saved.path} holds ${describeTerms(terms)}. ${remedy}`);
}

async function requireNoneIgnored(terms: Terms, flags: Flags): Promise<void> {
  for (const name of ["rules", "rubric"] as const) {
    const path = resolve(`${name}.json`);
    if (flags[name] !== undefined || !existsSync(path)) continue;
    const choice = `To grade by it, add --${name} ${name}.json. To grade without it, add --no-${name}.`;
    const other = await withFlags(terms, { [name]: path }).catch((error: Error) => {
      throw new CliError(`${error.message} To grade without that file, add --no-${name}.`);
    });
    if (differenceIn(terms, other)) {
      throw new CliError(`The ${name}.json in this folder would change the grades. ${choice}`);
    }
  }
}

/** As in "mole with the usual numbers, for 13 points". */
export function describeTerms({ game, rules, rubric }: Terms): string {
  const numbers = changedRules(game, rules) ? JSON.stringify(rules[game]) : "the usual numbers";
  return `${game} with ${numbers}, for ${counted(maxScoreOf(game, rubric), "point")}`;
}
