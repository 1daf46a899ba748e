import { changedRules } from "../../grading/rules";
import { CLASSES, fileOf, mainClassOf } from "./classes";
import { BIN, graderFiles, MARK } from "./grader-copy";
import { type Assignment, handout } from "./handout";
import { sourceOf } from "./starter-sources";
import { fill } from "./template";

/** A rubric or rules as a file of version 1. */
export const settingsFile = (value: object): string =>
  `${JSON.stringify({ version: 1, ...value }, null, 2)}\n`;

/** The rules and the rubric, as far as they change this game. */
function settingsOf({ game, rules, rubric = {} }: Assignment): Record<string, object> {
  const changed = rules && changedRules(game, rules);
  const points = Object.entries(rubric).filter(([id]) => id.startsWith(`${game}/`));
  return {
    ...(changed && { rules: changed }),
    ...(points.length > 0 && { rubric: Object.fromEntries(points) }),
  };
}

/** What a student begins from, as file name to text. */
export function starterFiles(assignment: Assignment): Record<string, string> {
  const { game, language } = assignment;
  const files: Record<string, string> = { "README.md": handout(assignment) };
  for (const spec of CLASSES[game]) {
    files[fileOf(spec, language)] = `${sourceOf(spec, language)}\n`;
  }

  const settings = settingsOf(assignment);
  for (const [name, value] of Object.entries(settings)) files[`${name}.json`] = settingsFile(value);

  const values = {
    game,
    language,
    main: mainClassOf(game),
    mark: MARK,
    bin: BIN,
    grader: JSON.stringify(graderFiles("self-check.js"), null, 2),
    settings: JSON.stringify(Object.keys(settings)),
  };
  const tools =
    language === "java" ? ["check.mjs"] : ["check.mjs", "package.json", "tsconfig.json"];
  for (const name of tools) files[name] = `${fill(`${name}.in`, values)}\n`;
  return files;
}
