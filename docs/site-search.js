// A TypeDoc plugin. Its search knows names and running text; this adds members' full names, such as
// "Game.play", and the manual's headings.
import { IndexEvent, ReflectionKind } from "typedoc";

/** The line "## Saving a game". */
const HEADING = /^#+ .+/gm;

export function load(app) {
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    // A name weighs 10. Headings need more, because a match in a long field counts for less.
    Object.assign(event.searchFieldWeights, { member: 10, headings: 250 });
    for (const [index, item] of event.searchResults.entries()) {
      const fields = event.searchFields[index];
      if (item.isDocument()) {
        const text = item.content.map((part) => part.text).join("");
        fields.headings = text.match(HEADING)?.join(" ") ?? "";
      } else if (item.parent.kindOf(ReflectionKind.ClassOrInterface)) {
        fields.member = `${item.parent.name}.${item.name}`;
        // The search matches parts of words, so "Game.play" also finds "DiceGame.play".
        // The shorter name is the closer match.
        item.relevanceBoost = 2 / item.parent.name.length;
      }
    }
  });
}
