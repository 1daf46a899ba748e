import { GameError, parseWager } from "@course/games";
import {
  checkTranscript,
  formatReports,
  type GameName,
  type Report,
  type Rules,
} from "@course/games/grading";
import { attempt, complain, counted, find, textIn } from "./page";

const CHECK_COUNTS: Readonly<Record<GameName, number>> = { dice: 8, wheel: 8, mole: 13 };
const GAMES = Object.keys(CHECK_COUNTS) as GameName[];

const HINT = "Run your program, copy all that it printed, and paste it into the box.";
const NO_WAGER = "The wager is not in the text. Type it into “Dice wager, if not shown”.";

const hasPass = (report: Report | GameError): boolean =>
  !(report instanceof GameError) && report.checks.some(({ status }) => status === "passed");

/** The report in the page's own words. It never calls a text passed, since text shows so little. */
function explain(report: Report): string {
  const { game, passed } = report;
  const checks = report.checks.map((check) =>
    game === "dice" && check.status === "undecided" ? { ...check, message: NO_WAGER } : check,
  );
  const [headline, ...details] = formatReports([{ ...report, checks }], "text").split("\n");
  const judged = checks.filter(({ status }) => status !== "undecided").length;
  const rest = `This text cannot judge ${CHECK_COUNTS[game] - judged} of the ${CHECK_COUNTS[game]} checks. To run them all, use this command in the folder with your program:`;
  return [
    passed
      ? `No fault found in the ${counted(judged, "check")} that this text can judge.`
      : headline,
    ...details.filter((line) => !line.startsWith("  Rules:")),
    "",
    rest,
    `  course-games grade ${game} .`,
  ].join("\n");
}

export function startChecker(rules: Required<Pick<Rules, "dice" | "mole">>): void {
  const box = find<HTMLTextAreaElement>("output");
  const judge = (game: GameName): Report | GameError => {
    const wager = textIn("typed").trim();
    const isWager = !(attempt(() => parseWager(wager)) instanceof GameError);
    complain(
      "typed",
      isWager || wager === "" ? "" : "The wager must be a number, such as 50 or 3.5.",
    );
    const input = game === "dice" && isWager ? wager : undefined;
    return attempt(() =>
      checkTranscript(game, box.value, { input, rules, submission: "Your output" }),
    );
  };

  const check = (): void => {
    const report = judge(textIn("game") as GameName);
    const isEmpty = box.value.trim() === "";
    complain("output", report instanceof GameError && !isEmpty ? report.message : "");
    find("report").textContent = isEmpty
      ? HINT
      : report instanceof GameError
        ? ""
        : explain(report);
  };
  box.oninput = () => {
    find("line-numbers").textContent = box.value
      .split("\n")
      .map((_, index) => index + 1)
      .join("\n");
    // A text that is clearly another game's chooses that game.
    const chosen = textIn("game") as GameName;
    find<HTMLSelectElement>("game").value =
      [chosen, ...GAMES].find((game) => hasPass(judge(game))) ?? chosen;
    check();
  };
  box.onscroll = () => {
    find("line-numbers").style.translate = `0 ${-box.scrollTop}px`;
  };
  find("game").oninput = find("typed").oninput = check;
  check();
}
