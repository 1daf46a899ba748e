// Builds the playground into one file, in the folder of the site that is given.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const bundled = (name) =>
  buildSync({ entryPoints: [here(name)], bundle: true, minify: true, write: false }).outputFiles[0]
    .text;

const page = join(process.argv[2], "playground", "index.html");
mkdirSync(dirname(page), { recursive: true });
writeFileSync(
  page,
  readFileSync(here("index.html"), "utf8")
    .replace(/<link rel="stylesheet".*>/, () => `<style>${bundled("style.css")}</style>`)
    .replace('<script src="main.ts">', () => `<script>${bundled("main.ts")}`),
);
