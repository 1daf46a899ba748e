import { posix } from "node:path";
import { type Declarations, firstFitting, type Test } from "../../roles";
import type { SourceFile } from "../../work";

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
  readonly parents: readonly string[];
  readonly privateMethods: readonly string[];
  /** The lines of its declarations, by the keys of `DeclaredAt`. */
  readonly lines: Readonly<Record<string, number>>;
}

/** The Java files of one submission, among which the game's classes have to be found. */
export class Project implements Declarations<JavaType> {
  readonly files: JavaFile[] = [];
  /** The likeliest first. */
  readonly types: JavaType[] = [];

  constructor(files: readonly JavaFile[]) {
    this.add(files);
  }

  add(files: readonly JavaFile[]): void {
    this.files.push(...files);
    this.types.push(...files.flatMap((file) => file.types));
  }

  find(...tests: Test<JavaType>[]): JavaType | undefined {
    return firstFitting(this.types, ({ file }) => file, tests);
  }

  mayUse({ file }: JavaType, used: JavaType): boolean {
    return file.names.has(used.name) && canSee(file, used.file.types[0] as JavaType);
  }

  /** The files of these types, and of every type that they name and that `mayJoin` allows. */
  filesFor(
    roots: readonly JavaType[],
    mayJoin: (type: JavaType, user: JavaFile) => boolean = () => true,
  ): JavaFile[] {
    const files = new Set(roots.map((root) => root.file));
    const declared = new Set(
      [...files].flatMap((file) => file.types.map((type) => type.binaryName)),
    );
    // A Set's iteration takes in what is added on the way.
    for (const file of files) {
      const visible = this.types.filter(
        (type) =>
          type.isTopLevel && file.names.has(type.name) && canSee(file, type) && mayJoin(type, file),
      );
      const near = visible.filter((type) => isBeside(type, file) && !type.file.isStarter);
      for (const type of [...near, ...visible]) {
        if (declared.has(type.binaryName)) continue;
        files.add(type.file);
        for (const each of type.file.types) declared.add(each.binaryName);
      }
    }
    return [...files];
  }
}

export const isBeside = ({ file }: JavaType, other: JavaFile): boolean =>
  posix.dirname(file.path) === posix.dirname(other.path);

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
