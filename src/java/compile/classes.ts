import type { GameName } from "../../grading/checks";
import type { Build } from "../../grading/engine/subject";
import { isSlipOf, lettersOf } from "../../grading/text/distance";
import type { SourceFile } from "../../system/work";
import { canSee, type JavaType, type Project } from "./project";

/** A game's own class and the one that plays it. `missing` names what the handout wants and lacks. */
interface Classes {
  readonly core?: JavaType | undefined;
  readonly driver?: JavaType | undefined;
  readonly missing?: string | undefined;
  readonly misnamed?: Build["misnamed"];
}

const has = (type: JavaType, method: string): boolean => type.methods.includes(method);
const hasMain = (type: JavaType): boolean => has(type, "main");
const mentions = ({ file }: JavaType, name: string): boolean => file.names.has(name);

function findDice(project: Project): Classes {
  const core = project.find(
    (type) => hasMain(type) && type.name === "DiceGame",
    (type) => hasMain(type) && /wager/i.test(type.file.text),
    (type) => hasMain(type) && /dice/i.test(type.file.text),
    hasMain,
  );
  return core ? { core } : { missing: "a main method" };
}

function findWheel(project: Project): Classes {
  const core = project.find((type) => type.name === "GameWheel");
  if (core === undefined) return { missing: "the class GameWheel" };
  // Other homework may have a class Game too.
  const isGame = (type: JavaType): boolean => type.name === "Game" && mentions(type, "GameWheel");
  const driver = project.find(
    (type) => isGame(type) && canSee(type.file, core),
    isGame,
    (type) => type.name === "Game" && has(type, "play"),
    (type) => has(type, "play") && mentions(type, "GameWheel") && type !== core,
  );
  for (const type of [core, driver]) {
    if (type && hasMain(type)) {
      project.notes.push(
        `${type.name} has a main method; the handout wants one only in the runner.`,
      );
    }
  }
  if (driver === undefined) return { core, missing: "the class Game" };
  const misnamed = driver.name === "Game" ? undefined : { found: driver.name, wanted: "Game" };
  return { core, driver, misnamed };
}

function findMole(project: Project): Classes {
  const core = project.find(
    (type) => type.name === "WhackAMole" && has(type, "whack"),
    (type) => has(type, "whack") && has(type, "place"),
    (type) => type.name === "WhackAMole",
    (type) => isSlipOf(lettersOf(type.name), "whackamole"),
  );
  if (core === undefined) return { missing: "the class WhackAMole" };
  // Of several `main`s, the game is the one that reads input; the others try the methods out.
  const mains = project.types.filter(
    (type) => hasMain(type) && canSee(type.file, core.file.types[0] as JavaType),
  );
  const users = [
    ...mains.filter((type) => type.file === core.file),
    ...mains.filter((type) => mentions(type, core.name)),
  ];
  const driver =
    users.find((type) => mentions(type, "System.in") || mentions(type, "readln")) ??
    users[0] ??
    mains.find((type) => project.filesFor(type).includes(core.file));
  return { core, driver };
}

export const FINDERS: Readonly<Record<GameName, (project: Project) => Classes>> = {
  dice: findDice,
  wheel: findWheel,
  mole: findMole,
};

/** Students do not edit `Slice`, and some do not hand it in. */
export function suppliedFiles(game: GameName, project: Project): SourceFile[] {
  const wheel = game === "wheel" && project.types.find((type) => type.name === "GameWheel");
  if (!wheel || project.types.some((type) => type.name === "Slice" && canSee(wheel.file, type))) {
    return [];
  }
  const { packageName } = wheel.file;
  const text = `${packageName && `package ${packageName};`}
public class Slice {
  private final String color;
  private final int prizeAmount;

  public Slice(String color, int prizeAmount) {
    this.color = color;
    this.prizeAmount = prizeAmount;
  }

  public String getColor() { return color; }
  public int getPrizeAmount() { return prizeAmount; }
  public String toString() { return "Color: " + color + ", Prize Amount: $" + prizeAmount; }
}`;
  return [{ path: "Slice.java (supplied)", text }];
}
