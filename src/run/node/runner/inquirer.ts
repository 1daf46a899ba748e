import { isObject } from "../../../games/validate";
import type { Terminal } from "./terminal";

type Answers = Record<string, unknown>;
type Choice = { readonly name?: unknown; readonly value?: unknown };

interface Question {
  readonly type?: string;
  readonly name?: string;
  readonly message?: unknown;
  readonly default?: unknown;
  readonly choices?: unknown;
  readonly when?: unknown;
  filter?(value: unknown, answers: Answers): unknown;
  validate?(value: unknown, answers: Answers): unknown;
}

class Separator {}

/** One question, as inquirer 9 asks it. A list is numbered, since the grader has no arrow keys. */
async function askQuestion(
  terminal: Terminal,
  question: Question,
  answers: Answers = {},
): Promise<unknown> {
  const read = (key: keyof Question): unknown =>
    typeof question[key] === "function" ? question[key](answers, answers) : question[key];
  const { type = "input" } = question;
  const fallback = await read("default");
  const choices = (((await read("choices")) ?? []) as unknown[])
    .filter((choice) => !(choice instanceof Separator))
    .map((choice): Choice => (isObject(choice) ? choice : { name: choice }))
    .map(({ name, value }) => ({ name: `${name ?? value}`, value: value ?? name }));

  const valueIn = (line: string): unknown => {
    if (type === "confirm")
      return /^[yn]/i.test(line) ? /^y/i.test(line) : Boolean(fallback ?? true);
    if (type === "number") {
      return /^-?(?:\d+\.?\d*|\.\d+)(?:e\d+)?$/.test(line.trim())
        ? Number(line)
        : (fallback ?? Number.NaN);
    }
    if (choices.length === 0) return line || (fallback ?? "");
    const named = (wanted: unknown) =>
      choices.find(({ name, value }) => name === wanted || value === wanted);
    const index = line === "" ? Number(fallback) || 0 : Number(line) - 1;
    return (named(line || fallback) ?? choices[index])?.value;
  };

  const menu = choices.map(({ name }, index) => `\n${index + 1}) ${name}`).join("");
  const prompt = `${await read("message")}${type === "confirm" ? " (y/n)" : menu} `;
  while (true) {
    const typed = valueIn(await terminal.ask(prompt));
    if (typed === undefined) continue;
    const value = question.filter ? await question.filter(typed, answers) : typed;
    if (question.validate === undefined) return value;
    const judge = async (given: unknown) => question.validate?.(given, answers);
    // Release 9 validates the filtered value, and later ones the typed text.
    let verdict = await judge(value).catch(() => false);
    if (verdict !== true && question.filter) verdict = await judge(typed).catch(() => false);
    if (verdict === true) return value;
    terminal.keyboard.print(`>> ${verdict || ""}\n`);
  }
}

export function inquirer(terminal: Terminal): object {
  const prompt = async (questions: Question | Question[]): Promise<Answers> => {
    const answers: Answers = {};
    for (const question of [questions].flat()) {
      const { name = "", when = true } = question;
      if (await (typeof when === "function" ? when(answers) : when)) {
        answers[name] = await askQuestion(terminal, question, answers);
      }
    }
    return answers;
  };
  return { prompt, createPromptModule: () => prompt, Separator };
}

/** The same questions as functions, which is how later releases offer them. */
export function inquirerPrompts(terminal: Terminal): object {
  const prompts = ["input", "password", "number", "confirm", "select", "rawlist"].map((type) => [
    type,
    (question: Question) => askQuestion(terminal, { ...question, type }),
  ]);
  return { ...Object.fromEntries(prompts), Separator };
}
