import type { AnyNode, Program } from "acorn";
import { ancestor, full } from "acorn-walk";
import type { Declared } from "../../roles";
import type { SourceFile } from "../../work";
import { type Parsed, parseFile } from "./parse";
import { contains, isClass, isModule, nameOfNode, withoutExport } from "./tree";

/** A student's file, parsed, with what it imports and declares. */
export interface Script extends SourceFile, Parsed {
  readonly imports: readonly Import[];
  readonly definitions: readonly Definition[];
  /** Present if it has no imports or exports, so that it may share globals as in a web page. */
  readonly globals?: { readonly declared: readonly string[]; readonly free: readonly string[] };
}

interface Import {
  readonly name: string;
  /** Its place in the script's `code`. */
  readonly start: number;
  /** Inside a `try`, where the program may cope without it. */
  readonly isOptional?: boolean;
}

/** A class, a function, or a variable that holds one or an object. */
export interface Definition extends Declared {
  readonly node: AnyNode;
  /** The statement that declares it. */
  readonly statement: AnyNode;
  readonly methods: string[];
}

/** The path in `from "./a"` or `require("./a")`. */
const IMPORTED_PATH = /(?<=(?:from|require\() ?["'])\.[^"']+/g;

export function readScript(file: SourceFile): Script {
  const parsed = { ...file, ...parseFile(file) };
  const { tree, problem, text } = parsed;
  if (problem) {
    // It has no tree, but its imports still show which program it belongs to.
    const names = text.match(IMPORTED_PATH) ?? [];
    const imports = names.map((name) => ({ name, start: 0, isOptional: true }));
    return { ...parsed, imports, definitions: [] };
  }
  const imports = importsIn(tree);
  const isPlain =
    imports.length === 0 &&
    !isModule(tree) &&
    !contains(tree, (node) => nameOfNode(node) === "exports");
  const definitions = definitionsIn(tree);
  return { ...parsed, imports, definitions, ...(isPlain && { globals: globalsIn(tree) }) };
}

function importsIn(tree: Program): Import[] {
  const imports: Import[] = [];
  const add = (source: AnyNode | null | undefined, parents: readonly AnyNode[]): void => {
    if (source?.type !== "Literal") return;
    const isOptional = parents.some(({ type }) => type === "TryStatement");
    imports.push({ name: `${source.value}`, start: source.start, isOptional });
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

function definitionsIn(tree: Program): Definition[] {
  const found: Definition[] = [];
  for (const statement of tree.body) {
    const add = (name: string, node: AnyNode | null | undefined): void => {
      if (!node || !name) return;
      const parents = "superClass" in node && node.superClass ? [nameOfNode(node.superClass)] : [];
      found.push({ name, node, statement, parents, methods: methodsIn(node) });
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
  const used = new Set<string>();
  const bound = new Set<string>();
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
