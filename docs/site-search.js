// A TypeDoc plugin. Its search knows names and running text; this adds members' full names, such as
// "Game.play", and the manual's headings.
import { IndexEvent, ReflectionKind } from "typedoc";

/** The "Saving a game" of the line "## Saving a game". */
const HEADING = /(?<=^##+ ).+/gm;
const HEADING_WORDS = 100;

/** A match counts for less in a longer field, so every page's words are padded to one length. */
function headingWordsOf(page) {
  const text = page.content.map((part) => part.text).join("");
  const words = (text.match(HEADING) ?? []).flatMap((heading) => heading.split(" "));
  return Array.from({ length: HEADING_WORDS }, (_, index) => words[index] ?? "_").join(" ");
}

export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    // A name weighs 10. The long field of headings needs more to compete with it.
    Object.assign(event.searchFieldWeights, { member: 10, headings: 200 });
    for (const [index, item] of event.searchResults.entries()) {
      const fields = event.searchFields[index];
      if (item.isDocument()) {
        fields.headings = headingWordsOf(item);
      } else if (item.parent.kindOf(ReflectionKind.ClassOrInterface)) {
        fields.member = `${item.parent.name}.${item.name}`;
        // The search matches parts of words, so "Game.play" also finds "DiceGame.play".
        // The shorter name is the closer match.
        item.relevanceBoost = 2 / item.parent.name.length;
      }
    }
  });
}
