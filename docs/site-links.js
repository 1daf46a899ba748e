// A TypeDoc plugin. The manual's links are written for a clone or a package; this fits them to the site.
import { PageEvent, RendererEvent } from "typedoc";

const PLAYGROUND = "playground/index.html";
const IMAGE = /\.(?:gif|jpe?g|png|svg|webp)$/;

/** `root` leads from the page to the top of the site. */
function mendLinks(html, root) {
  return (
    html
      // Markdown cannot name the page that lists both modules.
      .replace(/href="[^"]*"(?=>the API reference<)/gi, `href="${root}modules.html#modules"`)
      // Without a server, a folder does not open its front page.
      .replace(/(?<=href="[./]+\/)(?=["#])/g, "index.html")
      // TypeDoc writes its navigation links the same way on every page, however deep.
      .replaceAll(`href="${PLAYGROUND}`, `href="${root}${PLAYGROUND}`)
      // The README can only name the playground's file.
      .replace(
        /<code>build\/docs\/playground\/index\.html(#\w+)?<\/code>/g,
        (_, part = "") =>
          `<a href="${root}${PLAYGROUND}${part}">open the ${part ? "checker" : "playground"}</a>`,
      )
      // A link to a file that is not published keeps only its text.
      .replace(/<a href="[./]*media\/([^"]*)"[^>]*>(.*?)<\/a>/gs, (link, name, text) =>
        IMAGE.test(name) ? link : text,
      )
  );
}

export function load(app) {
  app.renderer.on(PageEvent.END, (page) => {
    page.contents = mendLinks(page.contents, "../".repeat(page.url.split("/").length - 1));
  });
  // TypeDoc copies each file that a page links to. Students use this site, and such a file may be a
  // model solution, so only images are copied.
  app.renderer.on(RendererEvent.BEGIN, ({ project: { files } }) => {
    const linked = files.getNameToAbsoluteMap.bind(files);
    files.getNameToAbsoluteMap = () => new Map([...linked()].filter(([name]) => IMAGE.test(name)));
  });
}
