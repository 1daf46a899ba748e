import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../grading/engine/endings";
import { attempt } from "../../os/cli-error";
import { decode } from "../../os/decode";
import { findSandbox, type Sandbox } from "../../os/sandbox";
import type { Environment } from "../environment";
import { type Compiled, givenUp, type Toolchain } from "../toolchain";
import type { Work } from "../work";
import type { Sources } from "./modules";

/** The program that compiles and runs students' code. The build puts it beside the bin. */
const RUNNER = fileURLToPath(new URL("./node-runner.cjs", import.meta.url));

/** The status that a shell gives for SIGABRT, with which Node ends when its heap is full. */
const ABORTED = 134;

const TOO_MUCH = `The code could not be read within ${LIMITS.readSeconds} seconds of work and ${LIMITS.heapMegabytes} MB of memory. Leave out any library that you copied.`;

export const findNodeSandbox = (uid?: number): Sandbox | string =>
  findSandbox(
    // Some builds of Node keep their libraries beside it, and Debian's has parts in /usr/share.
    [process.execPath, join(process.execPath, "../../lib"), "/usr/share/nodejs"],
    [process.execPath, "--version"],
    uid,
  );

/** Compiles and runs with `runner/main.ts`, so that the limits and the sandbox hold for both. */
export function nodeToolchain(environment: Environment, runner: string = RUNNER): Toolchain {
  const { folder } = environment;
  attempt(`write to ${folder}`, () => cpSync(runner, join(folder, "probe", "node-runner.cjs")));
  return {
    language: "JavaScript",
    versions: { jdk: "", node: process.versions.node },
    environment,
    runtime: {
      name: "Node",
      outOfMemory: ABORTED,
      command: (_home, runSeconds) => [
        process.execPath,
        `--max-old-space-size=${LIMITS.heapMegabytes}`,
        "--max-semi-space-size=16",
        // Else any function that the runner hands to a program would be a way to its globals.
        "--disallow-code-generation-from-strings",
        "../probe/node-runner.cjs",
        `${runSeconds}`,
      ],
    },
    async compile(game, work, child) {
      const { ending, returned } = await child.fresh(
        "compile",
        game,
        JSON.stringify(sourcesOf(work)),
      );
      return ending === "returned" ? (returned as Compiled) : givenUp(work, TOO_MUCH);
    },
  };
}

function sourcesOf({ sources, data }: Work): Sources {
  const json = data
    .filter(({ path }) => path.endsWith(".json"))
    .map(({ path, bytes }) => ({ path, text: decode(bytes) }));
  return { sources, json };
}
