import type { AnyNode } from "acorn";
import type { Roles } from "../../roles";
import type { Definition, Script } from "./script";
import { contains, isClass, isFunction, nameOfNode, withoutExport } from "./tree";

export type Definitions = Pick<Roles<Definition>, "core" | "driver">;
export type Edit = readonly [start: number, end: number, text: string];

export const insert = (at: number, text: string): Edit => [at, at, text];

/**
 * A file may hold a class and also play the game. When only the class is wanted, the statements
 * that play are skipped, so that a fault in one method does not stop the others from being tried.
 * A statement plays if it makes a game, or calls `main`, `play` or a function that plays. So
 * `start();` becomes `if (__hooks.isMain) start();`, where `start` has a `new WhackAMole(…)`.
 */
export function skippingPlay({ tree, definitions }: Script, { core, driver }: Definitions): Edit[] {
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
