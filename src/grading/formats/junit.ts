import type { Check, Report } from "../report";
import { explain, nameOf, remarks } from "./explain";
import { visible } from "./visible";

/** One suite a report, and one test case a check. */
export function formatJUnit(reports: readonly Report[]): string {
  const taken = new Set<string>();
  const suites = reports.flatMap((report) => {
    let name = nameOf(report);
    for (let copy = 2; taken.has(name); copy++) name = `${nameOf(report)} #${copy}`;
    taken.add(name);
    return suite(report, name);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts(reports.flatMap((report) => report.checks))}>`,
    ...suites,
    "</testsuites>",
  ].join("\n");
}

function suite(report: Report, name: string): string[] {
  const properties = (["score", "maxScore", "needsReview"] as const).map(
    (key) => `      <property name="${key}" value="${report[key]}"/>`,
  );
  return [
    `  <testsuite name="${xml(name)}" ${counts(report.checks)}>`,
    "    <properties>",
    ...properties,
    "    </properties>",
    ...report.checks.map(
      (check) =>
        `    <testcase classname="${xml(name)}" name="${xml(check.id)}">${body(check)}</testcase>`,
    ),
    `    <system-out>${xml(remarks(report).join("\n"))}</system-out>`,
    "  </testsuite>",
  ];
}

function body(check: Check): string {
  const [message, text] = [xml(check.message), xml(explain(check).join("\n"))];
  if (check.status === "failed") return `<failure message="${message}">${text}</failure>`;
  if (check.status === "skipped") return `<skipped message="${message}"/>`;
  return check.status === "undecided" ? `<system-out>${text}</system-out>` : "";
}

function counts(checks: readonly Check[]): string {
  const count = (status: string): number =>
    checks.filter((check) => check.status === status).length;
  return `tests="${checks.length}" failures="${count("failed")}" errors="0" skipped="${count("skipped")}"`;
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

function xml(text: string): string {
  return visible(text).replace(/[&<>"]/g, (char) => ENTITIES[char] as string);
}
