import type { Entry } from "../download/entry";
import type { Owner, Platform } from "./platform";

export const moodle: Platform = { ownersOf: (entries) => entries.map(ownerOf) };

/** As in `Ann Lee_101_assignsubmission_file/Game.java`, or with `_` in place of the slash. */
const FILE_NAME = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s;

function ownerOf(entry: Entry): Owner | undefined {
  const [, name, studentId, path = ""] = FILE_NAME.exec(entry.path) ?? [];
  if (name === undefined) return undefined;
  if (studentId === undefined) {
    const warning = `${name} may hold the work of several students who are in no group.`;
    return { name, path, warning };
  }
  // In a group assignment the number is the group's, and Moodle gives the file to each member.
  const feedbackFile = `${name.replaceAll("_", " ")}_${studentId}_assignsubmission_file_feedback.txt`;
  return { name, studentId, path, feedbackFile };
}
