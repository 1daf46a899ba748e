/** A file of a submission, decoded. */
export interface SourceFile {
  /** The student's own path, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface JavaFile extends SourceFile {
  /** The text with its comments and literals blanked out, at the same offsets. */
  readonly code: string;
  readonly packageName: string;
  readonly types: readonly JavaType[];
  readonly readsClock: boolean;
}

export interface JavaType {
  readonly file: JavaFile;
  /** Empty for the unnamed class of a file whose methods stand at the top level (Java 25). */
  readonly name: string;
  /** The name that a class loader knows, such as `games.Outer$Inner`. */
  readonly binaryName: string;
  readonly isClass: boolean;
  readonly isTopLevel: boolean;
  /** The offset just behind its opening brace. */
  readonly bodyStart: number;
  /** Its own methods and constructors, each with the offset of its name. */
  readonly methods: Map<string, number>;
}

const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{L}\p{N}_$]+|\S/gu;
const WORD = /^[\p{L}_$]/u;
const CLOCK =
  /\b(?:currentTimeMillis|nanoTime|Instant|Date|Calendar|LocalTime|LocalDateTime|Clock)\b/;

/** Finds a file's types and methods. It is no parser, so a syntax error does not stop it. */
export function readJava(source: SourceFile): JavaFile {
  const text = source.text.replace(/\r\n?/g, "\n");
  const code = text.replace(NOT_CODE, (match) => match.replace(/[^\n]/g, " "));
  const packageName = /\bpackage\s([^;{]{1,300});/.exec(code)?.[1]?.replace(/\s/g, "") ?? "";
  const types: JavaType[] = [];
  const file: JavaFile = {
    path: source.path,
    text,
    code,
    packageName,
    types,
    readsClock: CLOCK.test(code),
  };
  const unnamed: JavaType = {
    file,
    name: "",
    binaryName: "",
    isClass: false,
    isTopLevel: false,
    bodyStart: 0,
    methods: new Map(),
  };

  // One entry for each open brace: the type whose body it opens, if any.
  const open: (JavaType | undefined)[] = [];
  let declared: { keyword: string; name: string } | undefined;
  let [beforeLast, last, lastOffset] = ["", "", 0];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    const outer = open.at(-1);
    if (/^(?:class|interface|enum|record)$/.test(last) && beforeLast !== "." && WORD.test(token)) {
      declared = { keyword: last, name: token };
    } else if (
      token === "(" &&
      WORD.test(last) &&
      /^[\p{L}_$>\]]/u.test(beforeLast) &&
      beforeLast !== "new"
    ) {
      (open.length === 0 ? unnamed : outer)?.methods.set(last, lastOffset);
    } else if (token === "{") {
      const prefix = outer ? `${outer.binaryName}$` : packageName && `${packageName}.`;
      const type = declared && {
        file,
        name: declared.name,
        binaryName: prefix + declared.name,
        isClass: declared.keyword === "class",
        isTopLevel: open.length === 0,
        bodyStart: index + 1,
        methods: new Map(),
      };
      if (type) types.push(type);
      open.push(type);
      declared = undefined;
    } else if (token === "}") {
      open.pop();
    }
    [beforeLast, last, lastOffset] = [last, token, index];
  }
  if (unnamed.methods.has("main")) types.push(unnamed);
  return file;
}
