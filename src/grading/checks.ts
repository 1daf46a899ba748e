/** A game that can be graded. */
export type GameName = "dice" | "wheel" | "mole";

export const GAMES: readonly GameName[] = ["dice", "wheel", "mole"];

/** Every check, in the order of a report. Ids are public and never change. */
export const CHECKS = {
  "dice/compiles": "The program compiles",
  "dice/runs": "It ends normally for every kind of wager",
  "dice/wording": "Its five sentences are exact and in order",
  "dice/tier": "The comment fits the wager",
  "dice/roll": "It reports two dice from 1 to 6",
  "dice/outcome": "The outcome fits the dice",
  "dice/payout": "The winnings fit the wager and the dice",
  "dice/fair": "The dice are fair and independent",
  "wheel/compiles": "GameWheel and Game compile",
  "wheel/to-string": "toString returns the 20 numbered lines",
  "wheel/scramble": "scramble moves the slices and keeps the colours",
  "wheel/scramble-random": "scramble is random",
  "wheel/sort": "sort orders the prizes within each colour",
  "wheel/play-spins": "play spins the wheel three times and reports the slices",
  "wheel/play-total": "The total is the sum, doubled when the colours match",
  "wheel/play-wording": "The lines of a game match the samples",
  "mole/compiles": "The program compiles",
  "mole/members": "The fields, constructor and methods are named as in the handout",
  "mole/constructor": "The constructor sets up an empty game",
  "mole/place": "place puts a mole on a free cell and counts it",
  "mole/whack": "whack updates the grid and the counts",
  "mole/print-grid": "The whole grid is printed as it is",
  "mole/print-user": "The player's grid shows the whacked moles and no others",
  "mole/main-setup": "Every game is 10 × 10 with 10 moles in random places",
  "mole/main-announces": "The player is told of the 50 attempts",
  "mole/main-hides": "No mole is shown while the game is on",
  "mole/main-give-up": "-1, -1 shows the whole grid and ends the game",
  "mole/main-win": "The game ends after the last mole",
  "mole/main-attempts": "The game allows 50 attempts and no more",
} as const;

export type CheckId = keyof typeof CHECKS;

export function checksOf(game: GameName): CheckId[] {
  return (Object.keys(CHECKS) as CheckId[]).filter((id) => id.startsWith(`${game}/`));
}
