import { posix } from "node:path";
import { byLikelihood, type Declarations, isNamedAfter, type Test } from "../../system/roles";
import type { SourceFile } from "../../system/work";

/** A file as javac has read it. */
export interface JavaFile extends SourceFile {
  /** The name under which it is compiled. */
  readonly alias: string;
  readonly packageName: string;
  /** Every name that the code uses, simple and qualified. */
  readonly names: ReadonlySet<string>;
  readonly types: readonly JavaType[];
  /** Whether it has a syntax error. */
  readonly isBroken: boolean;
}

export interface JavaType {
  readonly file: JavaFile;
  readonly name: string;
  /** The name that a class loader knows, such as `games.Outer$Inner`. */
  readonly binaryName: string;
  readonly isTopLevel: boolean;
  readonly methods: readonly string[];
  readonly privateMethods: readonly string[];
}

/** Unit tests need libraries, and are never the game. */
const isTest = ({ names }: JavaFile): boolean =>
  ["org.junit", "junit.framework", "org.testng"].some((library) => names.has(library)) &&
  (names.has("Test") || names.has("TestCase"));
const isInOwnFile = ({ file, name }: JavaType): number => Number(isNamedAfter(file, name));

/** The Java files of one submission, among which the game's classes have to be found. */
export class Project implements Declarations<JavaType> {
  /** What was chosen where there was a choice. */
  readonly notes: string[] = [];
  readonly files: JavaFile[] = [];
  /** The likeliest first. */
  readonly types: JavaType[] = [];

  constructor(files: readonly JavaFile[]) {
    this.add(files);
  }

  add(files: readonly JavaFile[]): void {
    this.files.push(...files);
    this.types.push(...files.filter((file) => !isTest(file)).flatMap((file) => file.types));
    this.types.sort((a, b) => isInOwnFile(b) - isInOwnFile(a) || byLikelihood(a.file, b.file));
  }

  find(...tests: Test<JavaType>[]): JavaType | undefined {
    const [chosen, ...others] =
      tests.map((test) => this.types.filter(test)).find((found) => found.length > 0) ?? [];
    if (chosen) this.#noteCopies(chosen, others);
    return chosen;
  }

  mayUse({ file }: JavaType, used: JavaType): boolean {
    return file.names.has(used.name) && canSee(file, used.file.types[0] as JavaType);
  }

  /** The files of these types and of every type that they need, and no others. */
  filesFor(...roots: JavaType[]): JavaFile[] {
    const files = new Set(roots.map((root) => root.file));
    const declared = new Set(
      [...files].flatMap((file) => file.types.map((type) => type.binaryName)),
    );
    // A Set's iteration takes in what is added on the way.
    for (const file of files) {
      const visible = this.types.filter(
        (type) => type.isTopLevel && file.names.has(type.name) && canSee(file, type),
      );
      const isBeside = (type: JavaType): boolean =>
        posix.dirname(type.file.path) === posix.dirname(file.path);
      for (const type of [...visible.filter(isBeside), ...visible]) {
        if (declared.has(type.binaryName)) continue;
        this.#noteCopies(type, visible);
        files.add(type.file);
        for (const each of type.file.types) declared.add(each.binaryName);
      }
    }
    return [...files];
  }

  #noteCopies(chosen: JavaType, candidates: readonly JavaType[]): void {
    const copies = candidates.filter(
      (type) => type.name === chosen.name && type.file !== chosen.file,
    );
    if (copies.length === 0) return;
    const paths = copies
      .slice(0, 5)
      .map((type) => type.file.path)
      .join(", ");
    this.notes.push(
      `${chosen.name} is in several files. ${chosen.file.path} was graded, not ${paths}.`,
    );
  }
}

/** Whether a simple name in this file can mean this type. */
export function canSee(file: JavaFile, type: JavaType): boolean {
  const { packageName } = type.file;
  if (file === type.file) return true;
  if (file.types.some((own) => own.name === type.name)) return false;
  if (packageName !== "" && file.names.has(type.binaryName)) return true;
  // An import of that name from elsewhere, such as java.util.Random, hides the student's class.
  if ([...file.names].some((name) => /^javax?\./.test(name) && name.endsWith(`.${type.name}`))) {
    return false;
  }
  return (
    packageName === file.packageName || (packageName !== "" && file.names.has(`${packageName}.*`))
  );
}
