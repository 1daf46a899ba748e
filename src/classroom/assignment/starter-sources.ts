import runnerJava from "../../../examples/wheel/Runner.java?raw";
import runnerTs from "../../../examples/wheel/Runner.ts?raw";
import sliceJava from "../../../examples/wheel/Slice.java?raw";
import sliceTs from "../../../examples/wheel/Slice.ts?raw";
import type { GameName } from "../../grading/checks";
import { LANGUAGES, type Language } from "../../run/work";
import { CLASSES, type ClassSpec, fileOf, MAIN, type MemberSpec } from "./classes";
import { substitute } from "./template";
import wheelJava from "./templates/GameWheel.java.in?raw";
import wheelTs from "./templates/GameWheel.ts.in?raw";

/** These are part of the bin, so that every copy of the grader knows a starter's files. */
const GIVEN: Readonly<Record<string, string>> = {
  "GameWheel.java": wheelJava,
  "GameWheel.ts": wheelTs,
  "Runner.java": runnerJava,
  "Runner.ts": runnerTs,
  "Slice.java": sliceJava,
  "Slice.ts": sliceTs,
};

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

export function sourceOf(spec: ClassSpec, language: Language): string {
  const { name, doc, given, uses = [] } = spec;
  const members = spec.members.map((member) => declare(member[language], member));
  if (given) {
    const text = GIVEN[fileOf(spec, language)] as string;
    return substitute(text, { members: indented(members.join("\n\n")) });
  }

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

/** Whether a text is one of a starter's source files, but for the white space that editors change. */
export function isStarterFile(game: GameName, text: string): boolean {
  const squeezed = (code: string): string => code.replace(/\s+/g, "");
  const own = squeezed(text);
  return CLASSES[game].some((spec) =>
    LANGUAGES.some((language) => squeezed(sourceOf(spec, language)) === own),
  );
}
