import { build } from "esbuild";

/** Bundles code that imports the built package, as an application for browsers would. */
export async function bundle(contents, options = {}) {
  const stdin = { contents, resolveDir: "." };
  // An empty tsconfig keeps the project's own settings out of it.
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    tsconfigRaw: "{}",
    ...options,
  });
  return outputFiles[0].text;
}
