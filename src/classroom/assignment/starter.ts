import type { Language } from "../../system/work";
import { CLASSES, type ClassSpec, fileOf, MAIN, type MemberSpec, mainClassOf } from "./classes";
import { type Assignment, checkCommand, handout } from "./handout";
import { fill } from "./template";

const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** A doc comment in lines of about 90 characters, which never break inside backticks. */
function comment(doc: string): string {
  const lines = doc.match(/\S.{0,88}(?=$| (?:[^`]*`[^`]*`)*[^`]*$)/g) ?? [];
  return lines.length > 1 ? `/**\n * ${lines.join("\n * ")}\n */` : `/** ${doc} */`;
}

function declare(code: string, { doc, returns }: Pick<MemberSpec, "doc" | "returns">): string {
  const isField = !code.includes("(") || code.includes(" = ");
  const body = ["// TODO", ...(returns ? [`return ${returns};`] : [])].join("\n");
  return `${comment(doc)}\n${code}${isField ? ";" : ` {\n${indented(body)}\n}`}`;
}

function sourceOf(spec: ClassSpec, language: Language): string {
  const { name, doc, uses = [] } = spec;
  const members = spec.members.flatMap((member) =>
    member[language] ? declare(member[language], member) : [],
  );
  const main = spec.main ? [declare(MAIN[language], { doc: spec.main })] : [];
  const classOf = (head: string, parts: readonly string[]): string =>
    `${comment(doc)}\n${head} class ${name} {\n${indented(parts.join("\n\n"))}\n}`;
  const parts =
    language === "java"
      ? ["import java.util.*;", classOf("public", [...members, ...main])]
      : [
          uses.map((other) => `import { ${other} } from "./${other}.js";`).join("\n"),
          members.length > 0 ? classOf("export", members) : "",
          ...main.flatMap((code) => [code, "main();"]),
        ];
  return parts.filter(Boolean).join("\n\n");
}

/** A rubric or rules as a file of version 1. */
export const settingsFile = (value: object): string =>
  `${JSON.stringify({ version: 1, ...value }, null, 2)}\n`;

/** What a student begins from, as file name to text. */
export function starterFiles(assignment: Assignment): Record<string, string> {
  const { game, language, rules, rubric } = assignment;
  const files: Record<string, string> = { "README.md": handout(assignment) };
  for (const spec of CLASSES[game]) files[fileOf(spec, language)] = `${sourceOf(spec, language)}\n`;
  if (rules) files["rules.json"] = settingsFile(rules);
  if (rubric) files["rubric.json"] = settingsFile(rubric);
  const values = { game, main: mainClassOf(game), command: checkCommand(assignment) };
  for (const name of language === "typescript" ? ["package.json", "tsconfig.json"] : []) {
    files[name] = `${fill(`${name}.in`, values)}\n`;
  }
  return files;
}
