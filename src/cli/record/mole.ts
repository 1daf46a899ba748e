import { findMembers, type Member } from "../../grading/mole/members";
import type { MoleRecording } from "../../grading/mole/recording";
import { isSlipOf, lettersOf } from "../../grading/text/distance";
import { compileGame, loadName, notFound } from "../java/build";
import type { Probe } from "../java/probe";
import { canSee, hasMain, mentions, type Project } from "../java/project";
import type { JavaType } from "../java/source";
import { recordMain } from "./mole-main";
import { MethodDriver } from "./mole-methods";
import { Player } from "./mole-player";

export async function recordMole(probe: Probe, project: Project): Promise<MoleRecording> {
  const game = project.find(
    (type) => type.name === "WhackAMole" && type.methods.has("whack"),
    (type) => type.methods.has("whack") && type.methods.has("place"),
    (type) => type.name === "WhackAMole",
    (type) => isSlipOf(lettersOf(type.name), "whackamole"),
  );
  if (game === undefined) return { build: notFound(project, "the class WhackAMole") };
  const main = findMain(project, game);
  const { build, core, driver } = await compileGame(probe, project, game, main, { game });
  if (!core) return { build };

  const described = await probe.fresh("", "describe", loadName(probe, game));
  const members = (described.returned ?? []) as Member[];
  const names = findMembers(members);
  const methods = new MethodDriver(probe, loadName(probe, game), names);
  if (names.moleGrid && names.WhackAMole) await methods.record();

  const recording = {
    build,
    game: { members, constructions: methods.constructions, calls: methods.calls },
  };
  if (main === undefined) {
    return { ...recording, main: { starts: [], wins: [], losses: [], giveUps: [] } };
  }
  if (!driver) return recording;
  const player = new Player(probe, loadName(probe, main), names);
  return { ...recording, main: await recordMain(probe, player) };
}

/** Of several `main`s, the game is the one that reads input; the others try the methods out. */
function findMain(project: Project, game: JavaType): JavaType | undefined {
  const outermost = game.file.types[0] as JavaType;
  const mains = project.types.filter((type) => hasMain(type) && canSee(type.file, outermost));
  const own = mains.filter((type) => type.file === game.file);
  const users = [...own, ...mains.filter((type) => mentions(type, game.name))];
  const readsInput = ({ code }: { code: string }): boolean =>
    /\bSystem\s*\.\s*in\b|\breadln\b/.test(code);
  return (
    users.find((type) => readsInput(type.file)) ??
    users[0] ??
    mains.find((type) => project.filesFor(type).includes(game.file))
  );
}
