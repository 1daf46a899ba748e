import type { AnyNode } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { transform } from "sucrase";
import type { Roles as RolesOf } from "../../system/roles";
import { type Definition, isClass, nameOfNode, type Script, withoutExport } from "./script";

type Roles = Pick<RolesOf<Definition>, "core" | "driver">;
type Edit = readonly [start: number, end: number, text: string];

const insert = (at: number, text: string): Edit => [at, at, text];
const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");

/**
 * A file as the text of a function that takes `exports`, `require`, `module` and the hooks of
 * `runner/program.ts`. Every line keeps its number.
 */
export function withHooks(script: Script, { core, driver }: Roles): string {
  const edits = [
    ...sharing(script),
    ...defining(script, core, "core"),
    ...defining(script, driver, "driver"),
  ];
  let [isModule, isAsync] = [false, false];
  fullAncestor(script.tree, (node, _, parents) => {
    const awaits =
      node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    isAsync ||= awaits && !parents.some(isFunction);
    isModule ||= /^(?:Import|Export)\w*Declaration/.test(node.type);
    edits.push(...editsOf(node));
  });
  edits.push(...skippingPlay(script, { core, driver }));
  let { code } = script;
  // From the end, so that earlier positions stay right. Edits at one place keep their order.
  for (const [start, end, text] of edits.reverse().sort((a, b) => b[0] - a[0])) {
    code = code.slice(0, start) + text + code.slice(end);
  }
  if (isModule) code = transform(code, { transforms: ["imports"], disableESTransforms: true }).code;
  const body = `(${isAsync ? "async " : ""}() => {${code}\n})()`;
  return `(function (exports, require, module, __filename, __dirname, __hooks) { return ${body}; })`;
}

function editsOf(node: AnyNode): Edit[] {
  const { start, end } = node;
  if (node.type === "ImportExpression") return [[start, start + "import".length, "__hooks.import"]];
  if (node.type === "MetaProperty" && node.meta.name === "import") {
    return [[start, end, "__hooks.meta"]];
  }
  // A module may make a `require` of its own, which would hide the one that its imports become.
  if (node.type === "VariableDeclarator" && nameOfNode(node.id) === "require") {
    return [insert(start, "__own_")];
  }
  if (node.type === "CatchClause") return [insert(node.body.start + 1, "__hooks.caught();")];
  if (node.type !== "PropertyDefinition" || node.key.type !== "PrivateIdentifier") return [];
  const name = `#${node.key.name}`;
  const accessors = `;get "${name}"() { return this.${name}; } set "${name}"(value) { this.${name} = value; }`;
  return node.static ? [] : [insert(end, accessors)];
}

/** Makes a plain script's names global, and loads the scripts whose names it uses. */
function sharing({
  globals,
  imports,
  tree: {
    body: [first],
  },
}: Script): Edit[] {
  if (globals === undefined) return [];
  const getters = globals.declared.map((name) => `get ${name}() { return ${name}; }`);
  const loads = imports.map(({ name }) => `require(${JSON.stringify(name)});`);
  // "use strict" must stay first.
  const at = first && "directive" in first ? first.end : 0;
  return [insert(at, `;__hooks.share({ ${getters} }); ${loads.join(" ")}`)];
}

/** Hands the definition to the runner, whether or not it is exported, and reports each new game. */
function defining(script: Script, definition: Definition | undefined, role: keyof Roles): Edit[] {
  if (!definition || !script.definitions.includes(definition)) return [];
  const { name, node, statement } = definition;
  if (node.type === "ClassDeclaration" || node.type === "ClassExpression") {
    const seen = role === "core" ? "#__made = __hooks.made(this);" : "";
    return [insert(node.body.start + 1, `static { __hooks.define("${role}", this); } ${seen}`)];
  }
  const edits = [insert(statement.end, `;__hooks.define("${role}", ${name});`)];
  full(node, (each) => {
    if (each.type !== "FunctionDeclaration" && each.type !== "FunctionExpression") return;
    const isConstructor = role === "core" && (each === node || each.id?.name === name);
    if (isConstructor) edits.push(insert(each.body.start + 1, "__hooks.made(this);"));
  });
  return edits;
}

/**
 * A file may hold a class and also play the game. When only the class is wanted, the statements
 * that play are skipped, so that a fault in one method does not stop the others from being tried.
 */
function skippingPlay({ tree, definitions }: Script, { core, driver }: Roles): Edit[] {
  const playing = new Set(["main", "play"]);
  const plays = (root: AnyNode): boolean =>
    contains(root, (node) => {
      const makesGame = node.type === "NewExpression" && nameOfNode(node.callee) === core?.name;
      return makesGame || playing.has(nameOfNode(node));
    });
  // A function may call one that is declared further down, so this repeats until nothing is added.
  for (let known = 0; known < playing.size; ) {
    known = playing.size;
    for (const { name, node } of definitions)
      if (name !== core?.name && plays(node)) playing.add(name);
  }
  const startsPlay = (root: AnyNode): boolean =>
    contains(
      root,
      (node, parents) =>
        /^(?:Call|New)Expression/.test(node.type) &&
        !parents.some((parent) => isFunction(parent) || isClass(parent)) &&
        plays(node),
    );

  return tree.body.flatMap((statement): Edit[] => {
    const isKept = statement === core?.statement || statement === driver?.statement;
    if (core === undefined || isKept || !startsPlay(statement)) return [];
    const declared = withoutExport(statement);
    if (declared.type !== "VariableDeclaration") {
      const skip = declared === statement ? "if (__hooks.isMain) " : "__hooks.isMain && ";
      return [insert(declared.start, skip)];
    }
    return declared.declarations.flatMap(({ id, init }) => {
      if (!init || !startsPlay(init)) return [];
      playing.add(nameOfNode(id) || "main");
      return [insert(init.start, "!__hooks.isMain ? [] : ")];
    });
  });
}

function contains(root: AnyNode, test: (node: AnyNode, parents: AnyNode[]) => boolean): boolean {
  let found = false;
  fullAncestor(root, (node, _, parents) => {
    found ||= test(node, parents);
  });
  return found;
}
