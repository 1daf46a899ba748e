/**
 * Moodle's words in its commoner languages. In another, a column is known only by its numbers and
 * names, and Moodle itself ignores a change to a locked row.
 */
const WORDS = {
  yes: "yes oui ja sí sì sim tak ano áno da igen kyllä evet да так ναι 是 はい 예 네 نعم כן",
  no: "no non nein nee nej nei não nie ne nem nu ei hayır нет не ні όχι 否 いいえ 아니오 아니요 لا לא",
  status: "status statut estado estatus estat stato stav stan stare staatus",
  group: "group groups groupe gruppe gruppo grupo grupa grupp grup groep",
  scale: "scale",
};

export function says(meaning: keyof typeof WORDS, cell = ""): boolean {
  return WORDS[meaning].split(" ").includes(cell.trim().normalize().toLowerCase());
}
