/** The fewest characters to add, drop or change to turn one text into the other. */
export function editDistance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    let diagonal = i;
    let left = i + 1;
    for (let j = 1; j <= to.length; j++) {
      const above = row[j] as number;
      left = Math.min(above + 1, left + 1, diagonal + (from[i] === to[j - 1] ? 0 : 1));
      row[j] = left;
      diagonal = above;
    }
    row[0] = i + 1;
  }
  return row[to.length] as number;
}

/** The first of the candidates that is closest to the text. */
export function nearest(text: string, candidates: readonly string[]): string {
  const distances = candidates.map((candidate) => editDistance(text, candidate));
  return candidates[distances.indexOf(Math.min(...distances))] as string;
}

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, "");
}

/** Whether two texts of letters are at most one typo in four letters apart. */
export function isSlipOf(letters: string, model: string): boolean {
  const slips = model.length >> 2;
  // Two quick tests rule out most lines, which matters in a long transcript.
  if (Math.abs(letters.length - model.length) > slips) return false;
  if (letters[0] !== model[0] && letters.at(-1) !== model.at(-1)) return false;
  return editDistance(letters, model) <= slips;
}
