import { counted } from "../../games/plural";
import { CHECKS, type GameName, type RulesInForce } from "../../grading/checks";
import { type CheckOf, findingOf } from "../../grading/engine/check";
import { PASSED } from "../../grading/engine/verdict";
import { type Rubric, worthOf } from "../../grading/report/rubric";
import { maxScoreOf } from "../../grading/report/score";
import { HANDOUT } from "../../grading/rules";
import type { Language } from "../../run/work";
import { CLASSES, type ClassSpec, fileOf, MAIN, mainClassOf } from "./classes";
import { FACTS } from "./facts";
import { fill, markdownTable } from "./template";

/** What a teacher has chosen. */
export interface Assignment {
  readonly game: GameName;
  readonly language: Language;
  readonly rules?: RulesInForce | undefined;
  readonly rubric?: Rubric | undefined;
}

const NEVER_GRADED: Readonly<Record<Language, string>> = {
  java: "Style, comments, the names of files, modifiers such as `private` and `static`, and which calls you read and print with.",
  typescript:
    "Types, style, comments, the names of files, modifiers such as `private`, whether your code is in `main`, and which calls you read and print with.",
};

const GIVEN = {
  all: "The starter gives this file.",
  part: "The starter gives all that, and you write these:",
};

function describeClass(spec: ClassSpec, language: Language): string {
  const rows = spec.members.map((member) => [`\`${member[language]}\``, member.doc]);
  if (spec.main) rows.push([`\`${MAIN[language]}\``, spec.main]);
  const parts = [
    `### \`${fileOf(spec, language)}\``,
    spec.given ? `${spec.doc} ${GIVEN[spec.given]}` : spec.doc,
  ];
  if (rows.length > 0) parts.push(markdownTable(["Declaration", "Meaning"], rows));
  return parts.join("\n\n");
}

/** The whole assignment, as Markdown. */
export function handout({ game, language, rules = HANDOUT, rubric = {} }: Assignment): string {
  const checks = (CHECKS[game] as CheckOf<never>[])
    .map((check) => ({
      ...findingOf(check, rules[game], PASSED),
      points: worthOf(check.id, rubric),
    }))
    .filter(({ points }) => points > 0);
  const files = CLASSES[game].map((spec) => `\`${fileOf(spec, language)}\``);
  const text = fill("handout.md", {
    task: fill(`${game}.md`, { ...FACTS[game](rules), neverGraded: NEVER_GRADED[language] }),
    files: new Intl.ListFormat("en").format(files),
    classes: CLASSES[game].map((spec) => describeClass(spec, language)).join("\n\n"),
    language: fill(`${language}.md`, { main: mainClassOf(game) }),
    total: counted(maxScoreOf(game, rubric), "point"),
    checks: markdownTable(
      ["Check", "Passes when", "Points"],
      checks.map(({ id, title, points }) => [`\`${id}\``, title, points]),
    ),
  });
  return `${text}\n`;
}
