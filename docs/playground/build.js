// Builds the playground into one file, in the folder of the site that is given.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const bundled = (name) =>
  buildSync({ entryPoints: [here(name)], bundle: true, minify: true, write: false }).outputFiles[0]
    .text;

const site = process.argv[2];
const page = join(site, "playground", "index.html");
mkdirSync(dirname(page), { recursive: true });
writeFileSync(
  page,
  readFileSync(here("index.html"), "utf8")
    .replace(/<link rel="stylesheet".*>/, () => `<style>${bundled("style.css")}</style>`)
    .replace('<script src="main.ts">', () => `<script>${bundled("main.ts")}`),
);

// TypeDoc writes its navigation link the same way on every page, however deep. The README can
// only name the playground's file, which becomes a link here.
for (const name of readdirSync(site, { recursive: true }).filter((each) =>
  each.endsWith(".html"),
)) {
  const file = join(site, name);
  const link = relative(dirname(file), page).replaceAll(sep, "/");
  writeFileSync(
    file,
    readFileSync(file, "utf8")
      .replaceAll('href="playground/index.html', `href="${link}`)
      .replace(
        /<code>build\/docs\/playground\/index\.html(#\w+)?<\/code>/g,
        (_, part = "") =>
          `<a href="${link}${part}">${part ? "open the checker" : "open the playground"}</a>`,
      ),
  );
}
