import { isZip } from "../download/entry";
import type { Platform } from "./platform";

/** No platform: each folder or zip at the top is one student's. */
export const folders: Platform = {
  ownersOf: (entries) =>
    entries.map(({ path, kind }) => {
      const [top = "", ...rest] = path.split("/");
      if (top.startsWith(".")) return undefined;
      if (rest.length > 0 || kind === "folder") return { name: top, path: rest.join("/") };
      return isZip(top) ? { name: top.slice(0, -".zip".length), path } : undefined;
    }),
};
