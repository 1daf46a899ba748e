import { GameError, parseWager } from "@course/games";
import {
  type Check,
  checkTranscript,
  formatReports,
  type GameName,
  type Report,
  type Rules,
} from "@course/games/grading";
import { attempt, complain, counted, find, make, textIn } from "./page";

/** Each game's number of checks, and words that its output has even when it is wrong. */
const GAMES: Readonly<Record<GameName, { checks: number; words: RegExp }>> = {
  dice: { checks: 8, words: /wager|\bbet\b|roll|dice/i },
  wheel: { checks: 8, words: /colou?r|prize|spin/i },
  mole: { checks: 13, words: /mole|whack|attempt|\*/i },
};
const MARKS = { passed: "✓", failed: "✗", skipped: "–", undecided: "?" } as const;

const HINT = "Run your program, copy all that it printed, and paste it into the box.";
const NO_WAGER = "The wager is not in the text. Type it into “Dice wager, if not shown”.";

const paragraph = (text: string): Element => make("p", {}, text);

/** The game whose words are on the most lines. In a tie, the chosen one stays. */
function gameOf(lines: readonly string[], chosen: GameName): GameName {
  const fit = (game: GameName): number =>
    lines.filter((line) => GAMES[game].words.test(line)).length;
  const games = Object.keys(GAMES) as GameName[];
  return games.reduce((best, game) => (fit(game) > fit(best) ? game : best), chosen);
}

/** The lines that the text format puts under a check: what was expected, what came, and the `^`. */
function evidenceOf(check: Check, { rules: _, ...report }: Report): string {
  const alone = { ...report, checks: [{ ...check, message: "" }], notes: [] };
  const [_headline, _title, ...lines] = formatReports([alone], "text").split("\n");
  const indent = lines[0]?.search(/\S/);
  return lines.map((line) => line.slice(indent)).join("\n");
}

function showCheck(check: Check, report: Report): Element {
  const { id, title, status, message } = check;
  const advice = report.game === "dice" && status === "undecided" ? NO_WAGER : message;
  const evidence = evidenceOf(check, report);
  return make(
    "li",
    { class: status },
    make("b", { role: "img", "aria-label": status }, MARKS[status]),
    make("span", {}, `${title} `, make("code", {}, id)),
    ...(advice ? [paragraph(advice)] : []),
    ...(evidence ? [make("pre", {}, evidence)] : []),
  );
}

/** The numbers that a game's text is judged by. The wheel has none. */
function numbersOf(game: GameName, { dice, mole }: Rules): string {
  const { gridDimension: size, moles, attempts } = mole ?? {};
  const { big, medium, small } = dice?.multipliers ?? {};
  return {
    dice: `medium bets from ${dice?.mediumFrom}, high ones from ${dice?.highFrom}, and wins that pay ${big}, ${medium} and ${small} times`,
    wheel: "",
    mole: `a grid of ${size} × ${size}, ${counted(Number(moles), "mole")} and ${counted(Number(attempts), "attempt")}`,
  }[game];
}

const linkToRules = (game: GameName): Element =>
  make("a", { href: `#${game}-rules` }, "change the numbers");

/** The checks that a correct program fails if its handout has other numbers. */
const BY_NUMBERS = ["dice/tier", "dice/payout", "mole/main-setup"];

/** The report in the page's own words. It never calls a text passed, since text shows so little. */
function showReport(report: Report): Element[] {
  const { game, passed, checks, notes } = report;
  const judged = checks.filter(({ status }) => status !== "undecided").length;
  const mayFitOthers = checks.some(
    ({ id, status }) => status === "failed" && BY_NUMBERS.includes(id),
  );
  const all = GAMES[game].checks;
  const headline = passed
    ? `No fault found in the ${counted(judged, "check")} that this text can judge.`
    : `As output of the ${game} game, this text has a fault.`;
  return [
    make("strong", {}, headline),
    ...(mayFitOthers
      ? [
          make(
            "p",
            {},
            "If your handout has other numbers than this page, ",
            linkToRules(game),
            " first.",
          ),
        ]
      : []),
    make("ul", {}, ...checks.map((check) => showCheck(check, report))),
    ...notes.map(paragraph),
    paragraph(`This text cannot judge ${all - judged} of the ${all} checks.`),
    paragraph("To run them all, use this in the folder that your teacher gave you:"),
    make("pre", {}, "node check.mjs"),
  ];
}

/** The typed wager, if it is one. */
function readWager(): string | undefined {
  const wager = textIn("typed").trim();
  const isWager = !(attempt(() => parseWager(wager)) instanceof GameError);
  complain(
    "typed",
    isWager || wager === "" ? "" : "The wager must be a number, such as 50 or 3.5.",
  );
  return isWager ? wager : undefined;
}

export function startChecker(rules: Rules): void {
  const box = find<HTMLTextAreaElement>("output");
  const choice = find<HTMLSelectElement>("game");

  const judge = (): Element[] => {
    const game = choice.value as GameName;
    const wager = readWager();
    complain("output");
    if (box.value.trim() === "") return [paragraph(HINT)];
    const input = game === "dice" ? wager : undefined;
    const report = attempt(() => checkTranscript(game, box.value, { input, rules }));
    if (!(report instanceof GameError)) return showReport(report);
    complain("output", report.message);
    return [];
  };
  const show = (): void => {
    const numbers = box.value.split("\n").map((_, index) => index + 1);
    find("line-numbers").textContent = numbers.join("\n");
    const game = choice.value as GameName;
    const inForce = numbersOf(game, rules);
    find("numbers").replaceChildren(
      ...(inForce ? [`It is judged by ${inForce}. You can `, linkToRules(game), "."] : []),
    );
    find("report").replaceChildren(...judge());
  };

  box.oninput = () => {
    choice.value = gameOf(box.value.split("\n"), choice.value as GameName);
    show();
  };
  box.onscroll = () => {
    find("line-numbers").style.translate = `0 ${-box.scrollTop}px`;
  };
  choice.oninput = show;
  find("typed").oninput = show;
  // After Back, the browser fills the fields in again, later than this script and with no input event.
  window.onpageshow = show;
  show();
}
