import { type AnyNode, tokenizer } from "acorn";
import { full } from "acorn-walk";
import { transform } from "sucrase";
import type { Definition, Script } from "./script";
import { type Definitions, type Edit, insert, skippingPlay } from "./skip-play";
import { contains, isModule, nameOfNode, nodesIn } from "./tree";

/** Whether an `await` stands at the top level of a file, and of one that it imports. */
interface TopLevelAwaits {
  readonly hasAwait: boolean;
  readonly importsAwait: boolean;
}

/**
 * A file as the text of a function that takes `exports`, `require`, `module` and the hooks of
 * `runner/program.ts`. Every line keeps its number.
 */
export function withHooks(
  script: Script,
  roles: Definitions,
  { hasAwait, importsAwait }: TopLevelAwaits,
): string {
  const usesImports = isModule(script.tree);
  const waits = usesImports && importsAwait;
  const edits = [
    ...hoistingImports(script),
    ...(waits ? [insert(0, "await __hooks.imported();")] : []),
    ...sharing(script),
    ...defining(script, roles.core, "core"),
    ...defining(script, roles.driver, "driver"),
    ...skippingPlay(script, roles),
    ...nodesIn(script.tree, () => true).flatMap(editsOf),
  ];
  let code = "";
  let copied = 0;
  // The sort is stable, so edits at one place keep their order.
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    code += script.code.slice(copied, start) + text;
    copied = end;
  }
  code += script.code.slice(copied);
  if (usesImports)
    code = transform(code, { transforms: ["imports"], disableESTransforms: true }).code;
  const body = `(${waits || hasAwait ? "async " : ""}() => {${code}\n})()`;
  return `(function (exports, require, module, __filename, __dirname, __hooks) { return ${body}; })`;
}

/** Imports take effect before a module's code, so each is moved to the first line. */
function hoistingImports({ tree, code }: Script): Edit[] {
  return tree.body.flatMap(({ type, start, end }): Edit[] => {
    if (type !== "ImportDeclaration") return [];
    const text = code.slice(start, end);
    const tokens = [...tokenizer(text, { ecmaVersion: "latest" })];
    const oneLine = tokens.map((token) => text.slice(token.start, token.end)).join(" ");
    return [insert(0, `${oneLine};`), [start, end, `;${text.replace(/./g, "")}`]];
  });
}

/**
 * Whether a node asks if its file is the one that was started, as `import.meta.url === "file://" +
 * process.argv[1]` and `process.argv[1].endsWith("Game.js")` do. The true answer does not depend on
 * the system, or on whether tsc has renamed the file.
 */
function isMainTest(node: AnyNode): boolean {
  const compares =
    (node.type === "BinaryExpression" && /^[!=]==?$/.test(node.operator)) ||
    (node.type === "CallExpression" &&
      /^(?:endsWith|includes|test)$/.test(nameOfNode(node.callee)));
  const namesOwnFile = (each: AnyNode): boolean =>
    each.type === "MetaProperty" ||
    (each.type === "Literal" && /\.[cm]?[jt]s\b/.test(`${each.raw}`));
  return (
    compares &&
    contains(node, (each) => nameOfNode(each) === "argv") &&
    contains(node, namesOwnFile)
  );
}

function editsOf(node: AnyNode): Edit[] {
  const { start, end } = node;
  if (isMainTest(node)) {
    const not = node.type === "BinaryExpression" && node.operator.startsWith("!") ? "!" : "";
    return [insert(start, "("), insert(end, `, ${not}__hooks.meta.main)`)];
  }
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
function defining(
  script: Script,
  definition: Definition | undefined,
  role: keyof Definitions,
): Edit[] {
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
