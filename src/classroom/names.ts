/** A text without its accents and capitals. */
export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");

/** A name without its accents, capitals and punctuation, and with its words in a fixed order. */
export function wordsOf(name: string): string {
  const words = plain(name).match(/\p{L}+|\d+/gu);
  return words?.sort().join() ?? name;
}

/** A title or an id, as it is compared. */
export const keyOf = (text = ""): string => text.trim().normalize().toLowerCase();
