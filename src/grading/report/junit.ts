import { explainer, nameOf, remarks } from "./explain";
import type { Check, Report } from "./report";
import { escapeXml as xml } from "./visible";

/** One suite a report, and one test case a check. */
export function formatJUnit(reports: readonly Report[]): string {
  const taken = new Set<string>();
  const suites = reports.flatMap((report) => {
    // Viewers split a class's name at its dots, which leaves nothing of ".".
    const base = /^[./\\\s]*$/.test(nameOf(report)) ? report.game : nameOf(report);
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} #${copy}`;
    taken.add(name);
    return suite(report, name, reports.length === 1);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts(reports.flatMap((report) => report.checks))}>`,
    ...suites,
    "</testsuites>",
  ].join("\n");
}

function suite(report: Report, name: string, showsRuns: boolean): string[] {
  const explain = explainer(showsRuns);
  const properties = (["score", "maxScore", "needsReview"] as const).map(
    (key) => `      <property name="${key}" value="${report[key]}"/>`,
  );
  return [
    `  <testsuite name="${xml(name)}" ${counts(report.checks)} skipped="${count(report.checks, "skipped")}">`,
    "    <properties>",
    ...properties,
    "    </properties>",
    ...report.checks.map(
      (check) =>
        `    <testcase classname="${xml(name)}" name="${xml(check.id)}"${placeOf(check)} time="0">${body(check, explain(check))}</testcase>`,
    ),
    `    <system-out>${xml(remarks(report).join("\n"))}</system-out>`,
    "  </testsuite>",
  ];
}

function placeOf({ evidence }: Check): string {
  const source = evidence?.source;
  return source ? ` file="${xml(source.file)}" line="${source.line}"` : "";
}

function body(check: Check, explanation: readonly string[]): string {
  const message = xml(check.message);
  const text = xml(explanation.join("\n"));
  if (check.status === "failed") return `<failure message="${message}">${text}</failure>`;
  if (check.status === "skipped") return `<skipped message="${message}"/>`;
  return text && `<system-out>${text}</system-out>`;
}

function count(checks: readonly Check[], status: string): number {
  return checks.filter((check) => check.status === status).length;
}

/** Jenkins's schema allows `skipped` on a suite, but not on the root. */
function counts(checks: readonly Check[]): string {
  return `tests="${checks.length}" failures="${count(checks, "failed")}" errors="0" time="0"`;
}
