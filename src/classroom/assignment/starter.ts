import { readFileSync } from "node:fs";
import type { GameName } from "../../grading/checks";
import { changedRules } from "../../grading/rules";
import type { Language } from "../../system/work";
import { CLASSES, type ClassSpec, fileOf, MAIN, type MemberSpec, mainClassOf } from "./classes";
import { BIN, graderFiles, MARK } from "./grader-copy";
import { type Assignment, handout } from "./handout";
import { fill } from "./template";

/** The model solutions, as the bin finds them. */
const EXAMPLES = new URL("../examples/", import.meta.url);

const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

const COMMENT_WIDTH = 89;

/** A word, in which code counts as one, as "`new Slice(color, prize)`," does. */
const WORD = /(?:`[^`]*`|\S)+/g;

function comment(doc: string): string {
  if (doc.length <= COMMENT_WIDTH) return `/** ${doc} */`;
  const lines = [" *"];
  for (const word of doc.match(WORD) ?? []) {
    if (`${lines.at(-1)} ${word}`.length > COMMENT_WIDTH) lines.push(" *");
    lines[lines.length - 1] += ` ${word}`;
  }
  return ["/**", ...lines, " */"].join("\n");
}

function declare(code: string, { doc, returns }: Pick<MemberSpec, "doc" | "returns">): string {
  const isField = !code.includes("(");
  if (isField) return `${comment(doc)}\n${code};`;
  const body = returns ? `// TODO\nreturn ${returns};` : "// TODO";
  return `${comment(doc)}\n${code} {\n${indented(body)}\n}`;
}

function sourceOf(game: GameName, spec: ClassSpec, language: Language): string {
  const { name, doc, given, uses = [] } = spec;
  const file = fileOf(spec, language);
  if (given === "all") return readFileSync(new URL(`${game}/${file}`, EXAMPLES), "utf8").trimEnd();

  const members = spec.members.map((member) => declare(member[language], member));
  if (given === "part") return fill(`${file}.in`, { members: indented(members.join("\n\n")) });

  const main = spec.main ? [declare(MAIN[language], { doc: spec.main })] : [];
  const classOf = (head: string, body: readonly string[]): string =>
    `${comment(doc)}\n${head} class ${name} {\n${indented(body.join("\n\n"))}\n}`;
  if (language === "java") {
    return `import java.util.*;\n\n${classOf("public", [...members, ...main])}`;
  }
  const parts = uses.map((other) => `import { ${other} } from "./${other}.ts";`);
  if (members.length > 0) parts.push(classOf("export", members));
  if (spec.main) parts.push(...main, "main();");
  return parts.join("\n\n");
}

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
    files[fileOf(spec, language)] = `${sourceOf(game, spec, language)}\n`;
  }

  const settings = settingsOf(assignment);
  for (const [name, value] of Object.entries(settings)) files[`${name}.json`] = settingsFile(value);

  const values = {
    game,
    language,
    main: mainClassOf(game),
    mark: MARK,
    bin: BIN,
    grader: JSON.stringify(graderFiles(), null, 2),
    settings: JSON.stringify(Object.keys(settings)),
  };
  const tools =
    language === "java" ? ["check.mjs"] : ["check.mjs", "package.json", "tsconfig.json"];
  for (const name of tools) files[name] = `${fill(`${name}.in`, values)}\n`;
  return files;
}
