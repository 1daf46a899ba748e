import { canSee, hasMain, mentions, type Project } from "../java/project";
import type { JavaType, SourceFile } from "../java/source";

export interface WheelClasses {
  readonly project: Project;
  readonly wheel: JavaType;
  readonly slice: JavaType;
  readonly game: JavaType | undefined;
}

/** Students do not edit `Slice`, and some do not hand it in. */
function suppliedSlice(packageName: string): SourceFile {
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
  return { path: "Slice.java (supplied)", text };
}

export function findWheelClasses(project: Project): WheelClasses | undefined {
  const wheel = project.find((type) => type.name === "GameWheel");
  if (wheel === undefined) return undefined;
  const slice = project.find((type) => type.name === "Slice" && canSee(wheel.file, type));
  if (slice === undefined) {
    return findWheelClasses(project.with(suppliedSlice(wheel.file.packageName)));
  }

  // Other homework may have a class Game too.
  const isGame = (type: JavaType): boolean => type.name === "Game" && mentions(type, "GameWheel");
  const game = project.find(
    (type) => isGame(type) && canSee(type.file, wheel),
    isGame,
    (type) => type.name === "Game" && type.methods.has("play"),
  );
  for (const type of [wheel, game]) {
    if (type && hasMain(type)) {
      project.notes.push(
        `${type.name} has a main method; the handout wants one only in the runner.`,
      );
    }
  }
  return { project, wheel, slice, game };
}
