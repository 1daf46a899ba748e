import { type AnyNode, type AssignmentExpression, getLineInfo } from "acorn";
import type { DeclaredAt } from "../../places";
import type { ScriptProject } from "./project";
import type { Script } from "./script";
import type { Definitions } from "./skip-play";
import { nameOfNode, nodesIn } from "./tree";

/** Finding a line reads the file up to it, so a huge table of data must not be gone through. */
const MAX_MEMBERS = 200;

type Entry = readonly [key: string, place: string];

const placeOf = ({ path, code }: Script, { start }: AnyNode): string =>
  `${path}:${getLineInfo(code, start).line}`;

/** Where the game's class and its members are declared, and the code that plays it. */
export function declaredAt(
  project: ScriptProject,
  { core, driver }: Definitions,
  entry: Script | undefined,
): DeclaredAt {
  const [coreFile, driverFile] = [project.fileOf(core), project.fileOf(driver)];
  const entries: Entry[] = [];
  if (entry) entries.push(["main", placeOf(entry, mainIn(entry))]);
  if (driver && driverFile) {
    entries.push(...membersIn(driverFile, driver.node).filter(([name]) => name === "play"));
    entries.push(["play", placeOf(driverFile, driver.node)]);
  }
  if (core && coreFile) {
    entries.push(["class", placeOf(coreFile, core.node)], ...membersIn(coreFile, core.node));
    // As in `WhackAMole.prototype.place = …`, outside the class.
    entries.push(...membersIn(coreFile, coreFile.tree));
  }
  // Of two entries with one key, the first counts.
  return Object.fromEntries(entries.reverse());
}

/** The function `main` or, in a script that has none, the first statement that only acts. */
function mainIn({ definitions, tree }: Script): AnyNode {
  const main = definitions.find(({ name }) => name === "main")?.node;
  return main ?? tree.body.find(({ type }) => !type.endsWith("Declaration")) ?? tree;
}

/** Methods and fields first, then an object's properties, then what is only assigned: `this.score = 0`. */
const MEMBER_KINDS = [/Definition$/, /^Property$/, /^AssignmentExpression$/];

function membersIn(file: Script, owner: AnyNode): Entry[] {
  return MEMBER_KINDS.flatMap((kind) => nodesIn(owner, ({ type }) => kind.test(type)))
    .map((node) => ("key" in node ? node.key : (node as AssignmentExpression).left))
    .slice(0, MAX_MEMBERS)
    .map((name) => [nameOfNode(name), placeOf(file, name)]);
}
