// A TypeDoc plugin. Its search knows names and whole documents; this adds members' full names, such
// as "Game.play", the front page, and a result for each heading of the manual.
import { DocumentReflection, IndexEvent, ReflectionKind, Slugger } from "typedoc";

/** The "Saving a game" of the line "## Saving a game". */
const HEADING = /^##+ (.+)/m;
/** What site.js takes for a word of a search. */
const WORD = /[\p{L}\p{N}_](?:[./-]?[\p{L}\p{N}_])+/gu;

/** A page's opening and each of its sections, as documents of their own, with their addresses. */
function sectionsOf(page, router) {
  const markdown = (page.content ?? page.readme).map(({ text }) => text).join("");
  const [opening, ...rest] = markdown.split(HEADING);
  const url = page.isProject() ? "index.html" : router.getFullUrl(page);
  const section = (name, text) => new DocumentReflection(name, page, [{ kind: "text", text }], {});
  const sections = [[Object.assign(section(page.name, opening), { parent: page.project }), url]];

  const slugger = new Slugger({ lowercase: true });
  slugger.slug(/^# (.+)/m.exec(opening)?.[1] ?? "");
  while (rest.length > 0) {
    const [heading, text] = rest.splice(0, 2);
    // TypeDoc leaves a heading's code out of its anchor.
    const anchor = slugger.slug(heading.replace(/`.*?`/g, ""));
    // The search favors a name that starts with its text, so a step's number is left out.
    sections.push([section(heading.replace(/^\d+\. |`/g, ""), text), `${url}#${anchor}`]);
  }
  return sections;
}

function fieldsOf(item) {
  if (item.isDocument()) {
    // A page comes before a section of the same name.
    item.relevanceBoost = item.parent.isProject() ? 1.2 : 1;
    return { phrase: item.name.match(WORD)?.join("_") };
  }
  if (!item.parent.kindOf(ReflectionKind.ClassOrInterface)) return {};
  // The search matches parts of words, so "Game.play" also finds "DiceGame.play".
  // The shorter name is the closer match.
  item.relevanceBoost = 2 / item.parent.name.length;
  return { member: `${item.parent.name}.${item.name}` };
}

export function load({ renderer }) {
  renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    const { router } = renderer;
    const documents = event.searchResults.filter((item) => item.isDocument());
    const pages = [documents[0].project, ...documents];
    const sections = new Map(pages.flatMap((page) => sectionsOf(page, router)));
    const urlOf = router.getFullUrl.bind(router);
    router.getFullUrl = (item) => sections.get(item) ?? urlOf(item);

    const names = event.searchResults.filter((item) => !item.isDocument());
    event.searchResults = [...names, ...sections.keys()];
    event.searchFields = event.searchResults.map(fieldsOf);
    // A name weighs 10. A field that most results lack needs more to compete with it.
    Object.assign(event.searchFieldWeights, { member: 10, phrase: 50 });
  });
}
