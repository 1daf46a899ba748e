import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";

// Questions to ask of a parsed tree.

export const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");

export const isClass = ({ type }: AnyNode): boolean =>
  type === "ClassDeclaration" || type === "ClassExpression";

/** The last name in `a` or `a.b`. */
export function nameOfNode(node: AnyNode | null | undefined): string {
  if (node?.type === "MemberExpression") return nameOfNode(node.property);
  return node?.type === "Identifier" ? node.name : "";
}

/** What an `export` declares, or any other statement as it is. */
export const withoutExport = (statement: AnyNode): AnyNode =>
  ("declaration" in statement && statement.declaration) || statement;

type NodeTest = (node: AnyNode, parents: readonly AnyNode[]) => boolean;

/** The nodes that pass a test, inner ones first. */
export function nodesIn(root: AnyNode, test: NodeTest): AnyNode[] {
  const found: AnyNode[] = [];
  fullAncestor(root, (node, _, parents) => {
    if (test(node, parents)) found.push(node);
  });
  return found;
}

export const contains = (root: AnyNode, test: NodeTest): boolean => nodesIn(root, test).length > 0;

/** Whether a file has an `import` or `export` declaration. */
export const isModule = (tree: AnyNode): boolean =>
  contains(tree, ({ type }) => /^(?:Import|Export)\w*Declaration/.test(type));

export const hasTopLevelAwait = (tree: AnyNode): boolean =>
  contains(tree, (node, parents) => {
    const awaits =
      node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    return awaits && !parents.some(isFunction);
  });
