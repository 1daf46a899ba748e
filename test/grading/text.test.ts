import { describe, expect, it } from "vitest";
import { checkTranscript } from "../../src/grading/index";
import { LISTING, MIXED_PLAY } from "../support/handout";
import { told, troubles } from "../support/reports";

const ROUND = [
  "Enter your wager amount:",
  "99.99",
  "High roller.",
  "You rolled 1 and 1.",
  "Big Winner!",
  "You won $1,499.85",
];
const dice = (text) => checkTranscript("dice", text);
const round = (from = "", to = "") => ROUND.join("\n").replace(from, () => to);
const evidence = (report) => report.checks.find((check) => check.evidence).evidence;

describe("a pasted round passes", () => {
  it.each([
    "me@lab:~$ ",
    " a.b-2@lab-7.school.example ~ % ",
    "C:\\Users\\me> java Game",
    " PS D:\\work> ",
    '"C:\\jdk\\java.exe" Game',
    "[INFO]",
    " [###  ] 50% [2s]",
    "\n<====--> 75% EXECUTING",
  ])("with %j after it", (added) => {
    expect(troubles(dice(round() + added))).toEqual({});
  });

  it.each([
    "2025-02-03 ",
    "10:11 ",
    "[java] ",
    "app | ",
    "web: ",
    ">>> ",
    "# ",
    "2025-02-03 10:11:12 [java] ",
  ])("with the margin %j, also on blank lines", (margin) => {
    expect(troubles(dice([...ROUND, ""].map((line) => margin + line).join("\n")))).toEqual({});
  });

  it("with a tool's text right after an exponent", () => {
    expect(troubles(dice(round("99.99", "1e9").replace("1,499.85", "1.5E10Done")))).toEqual({});
  });
});

describe("a difference of wording", () => {
  it.each(["> High roller.", "High roller me@school.example"])(
    "is found in %j, which is no margin or prompt",
    (line) => {
      expect(evidence(dice(round("High roller.", line))).actual).toBe(line);
    },
  );

  it.each(["Xigh roller.", "High rollex.", "Hih rollr."])(
    "costs only the wording in %j",
    (line) => {
      expect(troubles(dice(round("High roller.", line)))).toEqual({ failed: "wording" });
    },
  );

  it("cites the right line, whatever ends a line", () => {
    const text = `${ROUND[0]}\r\r\n99.99\n\n High roller! \r${ROUND.slice(3).join("\r\n")}`;
    expect(evidence(dice(text))).toMatchObject({ line: 4, column: 12 });
  });

  it("is told once for each statement, whatever its numbers and colors", () => {
    expect(told(checkTranscript("wheel", LISTING.replaceAll("Color", "color")))).not.toContain(
      "Also",
    );
  });

  it("lists eight others at most", () => {
    const text = LISTING.split("\n")
      .map((line, at) => line.replace("Prize", "P".repeat(at + 2)))
      .join("\n");
    expect(told(checkTranscript("wheel", text)).match(/Also change/g)).toHaveLength(8);
  });

  it("quotes 600 characters of a line, and 12 lines", () => {
    expect(evidence(checkTranscript("mole", "a".repeat(601))).actual).toBe("a".repeat(600));
    expect(evidence(checkTranscript("mole", "a\n".repeat(13))).actual).toBe(`${"a\n".repeat(12)}…`);
    expect(troubles(checkTranscript("wheel", `${"a".repeat(9999)}\n${MIXED_PLAY}`))).toEqual({});
  });
});
