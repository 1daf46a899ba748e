import { isSlipOf, lettersOf } from "../../../grading/text/distance";
import type { Bytecode, Diagnostic } from "./compiler";
import type { JavaFile } from "./project";

/** The classes that first-year programs use, and forget to import or misspell. */
export const JDK_CLASSES: readonly string[] = `ArrayList Arrays BigDecimal Boolean BufferedReader
  Character Collections Collectors Comparator DecimalFormat Double Exception File HashMap HashSet
  InputMismatchException InputStreamReader Integer IOException LinkedList List Locale Map Math
  NumberFormat Objects Random Scanner SecureRandom Set String StringBuilder System Thread
  ThreadLocalRandom`.split(/\s+/);

/** What later releases added, as older compilers report it: the code, message and source line. */
const NEWER_JAVA: readonly (readonly [number, RegExp])[] = [
  // case String text ->
  [21, /(?:preview\.feature|feature\.not\.supported).*(?:switch|pattern|null in)/s],
  // roll instanceof Pair(int a, int b)
  [21, /err\.expected.*\n.*\b(?:instanceof|case) +[A-Z][\w.]*\(\w/],
  // list.getFirst()
  [
    21,
    /cant\.resolve.*method (?:(?:get|add|remove)(?:First|Last)|reversed|clamp)\(.*location: .*(?:List|Math)\b/s,
  ],
  // catch (Exception _)
  [22, /err\.underscore\.as\.identifier|preview\.feature.*unnamed variables/s],
  // A statement before super(), or any other feature that this JDK knows of but lacks.
  [25, /preview\.feature|feature\.not\.supported|call\.must\.be\.first\.stmt/],
  // IO.println(…), or import module java.base;
  [25, /symbol: +variable IO\b|\nimport +module +[\w.]+;/],
];

/** Cutting a message and its line here bounds the work of those patterns. */
const MAX_READ = 600;

/** Java 8 let a program import the JDK's inner packages, which are no longer visible. */
const NO_PACKAGE = ["compiler.err.doesnt.exist", "compiler.err.package.not.visible"];

/** Why code that does not compile here may compile on the student's machine, if there is a sign. */
export function obstacleIn(
  { errors, isCompact }: Bytecode,
  release: number,
  files: readonly JavaFile[],
): string | undefined {
  const [first] = errors;
  if (first === undefined) return undefined;
  const [message, source] = [first.message, first.source.trim()].map((each) =>
    each.slice(0, MAX_READ),
  );
  const text = `${first.code} ${message}\n${source}`;
  const needed = isCompact ? 25 : NEWER_JAVA.find(([, sign]) => sign.test(text))?.[0];
  if (needed !== undefined && needed > release) {
    return `The code seems to need a newer JDK than the grader's: Java ${needed} or later.`;
  }
  if (/\bSTR\."/.test(first.source)) {
    return "The code uses a string template, which only Java 21 and 22 have, and only as a preview.";
  }
  // Every JDK has the packages under "java", so an unknown one is a typo.
  const library = /^package (?!java\.)([\w.]+)/.exec(first.message)?.[1];
  if (NO_PACKAGE.includes(first.code) && library && /\bimport\b/.test(first.source)) {
    return `The code imports ${library}, a library that the grader lacks. If it is not used, remove the import.`;
  }
  const known = [...JDK_CLASSES, ...files.flatMap(({ types }) => types.map(({ name }) => name))];
  const absent = errors.map((error) => absentClassIn(error, known));
  return absent.every(Boolean)
    ? `The code needs the class ${absent[0]}, which was not handed in. Hand it in, or do without it.`
    : undefined;
}

/** The `StdIn` of `StdIn.readInt()`, but not `Scaner`, nor a `Scanner` that lacks its import. */
function absentClassIn(
  { message, source }: Diagnostic,
  known: readonly string[],
): string | undefined {
  const [, kind, name] = /symbol: +(class|variable) ([A-Z]\w*[a-z]\w*)/.exec(message) ?? [];
  if (name === undefined || (kind === "variable" && !source.includes(`${name}.`))) return undefined;
  return known.some((each) => isSlipOf(lettersOf(name), lettersOf(each))) ? undefined : name;
}
