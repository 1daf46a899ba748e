import { type AnyNode, type Program, parse } from "acorn";
import { transform } from "sucrase";
import { isTypeScript } from "../../file-names";
import type { SourceFile } from "../../work";
import { contains, isClass, isFunction, nameOfNode, nodesIn } from "./tree";

/** JavaScript whose every line has the number that it has in the student's file. */
export interface Parsed {
  readonly code: string;
  /** Empty if the file could not be read. */
  readonly tree: Program;
  readonly problem?: Problem;
}

/** Why a file cannot be run. With an `obstacle`, that may not be the student's fault. */
export interface Problem {
  readonly line: number;
  readonly column?: number | undefined;
  readonly message: string;
  readonly obstacle?: string | undefined;
}

/** Beginners mix modules and scripts, so one parse allows what either does. */
const LENIENT = {
  ecmaVersion: "latest",
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const;

/**
 * What sucrase would drop without a word. Each is respelled so that it no longer parses, while the
 * same letters in a comment, a string or a name still do.
 */
const DROPPED = [
  { what: "a decorator", spelling: /@/g, respelled: "¬" },
  { what: "a namespace", spelling: /(?<!declare )\b(?:namespace|module)(?= )/g, respelled: "$&_" },
];

export function parseFile({ path, text }: SourceFile): Parsed {
  // JavaScript counts these two as line ends, but editors do not.
  const source = text.replace(/^#!.*/, "").replace(/[\u2028\u2029]/g, " ");
  try {
    return isTypeScript(path) ? parseTypeScript(source) : parseJavaScript(source);
  } catch (error) {
    const { pos, raisedAt } = error as { pos: number; raisedAt?: number };
    // Only acorn sets `raisedAt`, and it reads TypeScript with the types cut out of each line.
    const isShifted = isTypeScript(path) && raisedAt !== undefined;
    const column = isShifted ? undefined : pos - source.slice(0, pos).lastIndexOf("\n");
    const problem = { ...problemIn(error), column };
    const obstacle = `The grader cannot read ${path}, line ${problem.line}. Fix that line if tsc refuses it too; the grader's parser is not tsc.`;
    return unread(isTypeScript(path) ? { ...problem, obstacle } : problem);
  }
}

const parseJavaScript = (code: string): Parsed => ({ code, tree: parse(code, LENIENT) });

const unread = (problem: Problem): Parsed => ({ ...parseJavaScript(""), problem });

function problemIn(error: unknown): Problem {
  const { message, loc } = error as Error & { loc?: { line: number } };
  // Both parsers end a message with its place, as in "Unexpected token (3:14)".
  return { line: loc?.line ?? 1, message: message.replace(/ \(\d+:\d+\)$/, "") };
}

function stripTypes(source: string, disableESTransforms = true): string {
  const options = { preserveDynamicImport: true, disableESTransforms };
  return transform(source, { transforms: ["typescript"], ...options }).code;
}

function parseTypeScript(source: string): Parsed {
  const code = stripTypes(source);
  for (const { what, spelling, respelled } of DROPPED) {
    try {
      if (source.search(spelling) >= 0) stripTypes(source.replace(spelling, respelled));
    } catch (error) {
      const obstacle = `The grader cannot run ${what}; write the code without it.`;
      return unread({ ...problemIn(error), message: what, obstacle });
    }
  }
  const parsed = parseJavaScript(code);
  // With tsc's older targets, such fields are set in the constructor, after parameter properties.
  return contains(parsed.tree, readsParameterProperty)
    ? parseJavaScript(stripTypes(source, false))
    : parsed;
}

/** Whether a class has a field like `grid = make(this.size)`, where no field or method is `size`. */
function readsParameterProperty(node: AnyNode): boolean {
  if (!isClass(node) || !("body" in node)) return false;
  const members = (node.body as AnyNode & { body: AnyNode[] }).body;
  const declared = members.map((member) => ("key" in member ? nameOfNode(member.key) : ""));
  const readsUndeclared = (field: AnyNode): boolean =>
    nodesIn(
      field,
      (each, parents) =>
        each.type === "MemberExpression" &&
        each.object.type === "ThisExpression" &&
        !parents.some(isFunction),
    ).some((read) => !declared.includes(nameOfNode(read)));
  return members.some((member) => member.type === "PropertyDefinition" && readsUndeclared(member));
}
