import { zipSync } from "fflate";

/** A zip of path to text or bytes. */
export const zip = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]),
      ),
      options,
    ),
  );
