import { posix } from "node:path";
import { type JavaFile, type JavaType, readJava, type SourceFile } from "./source";

const depthOf = (file: JavaFile): number => file.path.split("/").length;
const isNamedAfter = ({ file, name }: JavaType): boolean =>
  posix.basename(file.path) === `${name}.java`;

/** The Java files of one submission, among which the game's classes have to be found. */
export class Project {
  /** What was chosen where there was a choice. */
  readonly notes: string[];
  readonly sources: readonly SourceFile[];
  /** Shallowest first. Unit tests are left out: they need libraries, and are never the game. */
  readonly types: readonly JavaType[];

  constructor(sources: readonly SourceFile[], notes: string[] = []) {
    this.notes = notes;
    this.sources = sources;
    this.types = sources
      .map(readJava)
      .filter(
        (file) =>
          !/\bimport\s+(?:static\s+)?(?:org\.junit|junit|org\.testng)\b/.test(file.code) ||
          !/@Test\b|\bTestCase\b/.test(file.code),
      )
      .flatMap((file) => file.types)
      .sort(
        (a, b) =>
          depthOf(a.file) - depthOf(b.file) || Number(isNamedAfter(b)) - Number(isNamedAfter(a)),
      );
  }

  /** This project and one more file, with the same list of notes. */
  with(source: SourceFile): Project {
    return new Project([...this.sources, source], this.notes);
  }

  /** The best type that passes the first of the tests that any type passes. */
  find(...tests: ((type: JavaType) => boolean)[]): JavaType | undefined {
    const [chosen, ...others] =
      tests.map((test) => this.types.filter(test)).find((found) => found.length > 0) ?? [];
    if (chosen) this.#noteCopies(chosen, others);
    return chosen;
  }

  /** The files of these types and of every type that they need, and no others. */
  filesFor(...roots: JavaType[]): JavaFile[] {
    const files = new Set(roots.map((root) => root.file));
    const declared = new Set(
      [...files].flatMap((file) => file.types.map((type) => type.binaryName)),
    );
    // A Set's iteration takes in what is added on the way.
    for (const file of files) {
      const words = new Set(file.code.match(/[\p{L}\p{N}_$]+/gu));
      const visible = this.types.filter(
        (type) => type.isTopLevel && words.has(type.name) && canSee(file, type),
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
  if (packageName !== "" && file.code.includes(type.binaryName)) return true;
  // An import of that name from elsewhere, such as java.util.Random, hides the student's class.
  if (file.code.includes(`.${type.name};`)) return false;
  return (
    packageName === file.packageName ||
    (packageName !== "" && file.code.includes(`${packageName}.*`))
  );
}

export function hasMain(type: JavaType): boolean {
  return type.methods.has("main");
}

export function mentions({ file }: JavaType, name: string): boolean {
  return file.code.split(/[^\p{L}\p{N}_$]+/u).includes(name);
}
