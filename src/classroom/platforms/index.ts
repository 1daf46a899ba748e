import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { folders } from "./folders";
import { moodle } from "./moodle";

export const PLATFORMS = { canvas, moodle, blackboard, brightspace, folders };

export type Layout = keyof typeof PLATFORMS;
export const LAYOUTS = Object.keys(PLATFORMS) as Layout[];
