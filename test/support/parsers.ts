import { parse } from "csv-parse/sync";
import { SaxesParser } from "saxes";

export const parseCsv = (text) => parse(text, { bom: true, columns: true });

/** Every element of a well-formed document, in order. */
export function parseXml(text) {
  const [elements, open] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    elements.push({ tag: name, ...attributes, text: "" });
    open.push(elements.at(-1));
  });
  parser.on("text", (content) => {
    if (open.length > 0) open.at(-1).text += content.trim();
  });
  parser.on("closetag", () => open.pop());
  parser.write(text).close();
  return elements;
}
