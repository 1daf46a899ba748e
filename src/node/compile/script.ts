import { type AnyNode, type Program, parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { transform } from "sucrase";
import type { CompileError } from "../../grading/engine/subject";
import type { SourceFile } from "../../system/work";

/** A student's file, parsed. Its types are stripped, and every line keeps its number. */
export interface Script extends SourceFile {
  readonly code: string;
  /** Empty if the file has a syntax error. */
  readonly tree: Program;
  readonly error?: CompileError | undefined;
  readonly imports: readonly Import[];
  readonly definitions: readonly Definition[];
  /** Present if it has no imports or exports, so that it may share globals as in a web page. */
  readonly globals?: { readonly declared: readonly string[]; readonly free: readonly string[] };
}

export interface Import {
  readonly name: string;
  readonly line: number;
  /** Inside a `try`, where the program may cope without it. */
  readonly isOptional?: boolean;
}

/** A class, a function, or a variable that holds one or an object. */
export interface Definition {
  readonly name: string;
  readonly node: AnyNode;
  /** The statement that declares it. */
  readonly statement: AnyNode;
  readonly methods: string[];
}

/** Beginners mix modules and scripts, so one parse allows what either does. */
const LENIENT = {
  ecmaVersion: "latest",
  locations: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const;

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

export function readScript(file: SourceFile): Script {
  const { path, text } = file;
  try {
    const plain = text.replace(/^#!.*/, "");
    // Without #private fields, a field may use a parameter property, as tsc's older targets allow.
    const options = { preserveDynamicImport: true, disableESTransforms: /[\s.]#\w/.test(plain) };
    const code = isTypeScript(path)
      ? transform(plain, { transforms: ["typescript"], ...options }).code
      : plain;
    const tree = parse(code, LENIENT);
    const isPlain = !/^\s*(?:import|export)\b|\brequire\(|\bexports\b/m.test(code);
    const found = { imports: importsIn(tree), definitions: definitionsIn(tree) };
    return { ...file, code, tree, ...found, ...(isPlain && { globals: globalsIn(tree) }) };
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    const error = errorAt(file, loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ""));
    // Its imports still show which program a broken file belongs to.
    const names = text.match(/(?<=(?:from|require\()\s*["'])\.[^"']+/g) ?? [];
    const imports = names.map((name) => ({ name, line: 1, isOptional: true }));
    return { ...file, code: "", tree: parse("", LENIENT), error, imports, definitions: [] };
  }
}

export function errorAt({ path, text }: SourceFile, line: number, message: string): CompileError {
  return { path, line, message, source: text.split(/\r\n?|\n/)[line - 1]?.trim() ?? "" };
}

function importsIn(tree: Program): Import[] {
  const imports: Import[] = [];
  const add = (source: AnyNode | null | undefined, parents: readonly AnyNode[]): void => {
    if (source?.type !== "Literal") return;
    const isOptional = parents.some(({ type }) => type === "TryStatement");
    imports.push({ name: `${source.value}`, line: source.loc?.start.line ?? 1, isOptional });
  };
  const visit = (node: { source?: AnyNode | null }, _: unknown, parents: AnyNode[]): void =>
    add(node.source, parents);
  ancestor(tree, {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
    CallExpression({ callee, arguments: [first] }, _, parents) {
      if (callee.type === "Identifier" && callee.name === "require") add(first, parents);
    },
  });
  return imports;
}

/** The last name in `a`, `a.b` or `a: b`. */
export function nameOfNode(node: AnyNode | null | undefined): string {
  if (node?.type === "MemberExpression") return nameOfNode(node.property);
  return node?.type === "Identifier" ? node.name : "";
}

export const isClass = ({ type }: AnyNode): boolean =>
  /^Class(?:Declaration|Expression)/.test(type);

/** What an `export` declares, or any other statement as it is. */
export const withoutExport = (statement: AnyNode): AnyNode =>
  ("declaration" in statement && statement.declaration) || statement;

function definitionsIn(tree: Program): Definition[] {
  const found: Definition[] = [];
  for (const statement of tree.body) {
    const add = (name: string, node: AnyNode | null | undefined): void => {
      if (node && name) found.push({ name, node, statement, methods: methodsIn(node) });
    };
    const declared = withoutExport(statement);
    if (declared.type === "FunctionDeclaration") add(nameOfNode(declared.id), declared);
    for (const { id, init } of declared.type === "VariableDeclaration"
      ? declared.declarations
      : []) {
      // A call counts only if it is of a function on the spot, as in a compiled class.
      const value = init?.type === "CallExpression" ? init.callee : init;
      if (/Function|Object|^Class/.test(value?.type ?? "")) add(nameOfNode(id), init);
    }
    full(statement, (node) => {
      if (isClass(node) && !found.some((each) => each.node === node)) {
        add(nameOfNode((node as { id?: AnyNode }).id) || "default", node);
      }
      if (node.type !== "AssignmentExpression") return;
      // As in `Game.play = …`, `Game.prototype.play = …` and `Game.prototype = { … }`.
      let owner: AnyNode = node.left;
      while (owner.type === "MemberExpression") owner = owner.object;
      const { methods } = found.find(({ name }) => name === nameOfNode(owner)) ?? {};
      methods?.push(nameOfNode(node.left), ...methodsIn(node.right));
    });
  }
  // A function that holds the game's class has that class's methods too.
  return found.sort((a, b) => Number(isClass(b.node)) - Number(isClass(a.node)));
}

/** The names of the members that a class, an object or a constructor gives itself. */
function methodsIn(definition: AnyNode): string[] {
  const names: string[] = [];
  full(definition, (node) => {
    if ("key" in node) names.push(nameOfNode(node.key));
    if (node.type === "AssignmentExpression") names.push(nameOfNode(node.left));
  });
  return names;
}

function globalsIn(tree: Program): NonNullable<Script["globals"]> {
  const [used, bound] = [new Set<string>(), new Set<string>()];
  full(tree, (node, _, kind) =>
    (kind === "VariablePattern" ? bound : used).add(node.type === "Identifier" ? node.name : ""),
  );
  const declared = tree.body
    .flatMap((each): AnyNode[] =>
      each.type === "VariableDeclaration" ? each.declarations : [each],
    )
    .flatMap((each) => ("id" in each && nameOfNode(each.id)) || []);
  return { declared, free: [...used].filter((name) => !bound.has(name)) };
}
