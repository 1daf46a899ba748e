import type { CompileError } from "../../../grading/engine/subject";
import { ChildProcess } from "../../../os/child-process";
import type { SourceFile } from "../../work";
import { type JavaEnvironment, JVM_FLAGS } from "../jdk";
import type { JavaFile, JavaType } from "./project";

/** A compiler error with javac's own code for it, such as `compiler.err.doesnt.exist`. */
export interface Diagnostic extends CompileError {
  readonly code: string;
}

export interface Bytecode {
  readonly files: readonly JavaFile[];
  readonly errors: readonly Diagnostic[];
  /** Whether the errors come of a file without a class around its methods, as Java 25 allows. */
  readonly isCompact: boolean;
  /** Bytecode in Base64, by class name. */
  readonly classes: Readonly<Record<string, string>>;
  readonly readsClock: boolean;
}

/** javac gave no answer on one submission. */
export class CompilerStopped extends Error {}

type RawError = { file: string; at: number; code: string; message: string };
type RawBytecode = Omit<Bytecode, "files" | "errors"> & { errors: RawError[] };
type RawOutline = Pick<JavaFile, "packageName" | "isBroken"> & {
  names: string;
  types: Omit<JavaType, "file">[];
};

/** A JVM that compiles for many submissions, one at a time, and runs none. */
export class Compiler {
  readonly #environment: JavaEnvironment;
  #java: ChildProcess | undefined;

  constructor(environment: JavaEnvironment) {
    this.#environment = environment;
  }

  get release(): number {
    return Number.parseInt(this.#environment.jdk.version, 10);
  }

  async #ready(): Promise<ChildProcess> {
    if (this.#java) return this.#java;
    const { jdk, folder: cwd, signal } = this.#environment;
    const flags = [...JVM_FLAGS, "-Xmx512m", "-Xss16m", "-Xmn16m", "-cp", "probe"];
    const command = [jdk.java, ...flags, "coursegames.Compiler"] as const;
    this.#java = new ChildProcess({ name: "Java", command, cwd, signal });
    await this.#java.require("outline", "");
    return this.#java;
  }

  /** `first` is the number of the first file, which later names it in errors and stack traces. */
  async outline(sources: readonly SourceFile[], first = 0): Promise<JavaFile[]> {
    const named = sources.map((source, index) => ({
      ...source,
      text: source.text.replace(/\r\n?/g, "\n"),
      alias: `Source${first + index}.java`,
    }));
    const outlines = (await this.#ask("outline", "", named)) as RawOutline[];
    return named.map((source, index) => {
      const { names, types, ...rest } = outlines[index] as RawOutline;
      const file = {
        ...source,
        ...rest,
        names: new Set(names.split(" ")),
        types: [] as JavaType[],
      };
      file.types.push(...types.map((type) => ({ ...type, file })));
      return file;
    });
  }

  /** Compiles the files with hooks in them. The first of `lineage` also reports its objects and calls. */
  async compile(files: readonly JavaFile[], lineage: readonly JavaType[] = []): Promise<Bytecode> {
    // An overridden method is left alone, or a call through `super` would be reported twice.
    const inherited = lineage.flatMap((type, index) =>
      type.methods
        .filter(
          (name) =>
            index > 0 && lineage.findIndex(({ methods }) => methods.includes(name)) === index,
        )
        .map((name) => `${type.binaryName}.${name}`),
    );
    const watched = [lineage[0]?.binaryName ?? "", ...inherited].join(" ");
    const raw = (await this.#ask("compile", watched, files)) as RawBytecode;
    const errors = raw.errors.map(({ file, at, ...error }) => {
      const { path, text } = files.find(({ alias }) => alias === file) as JavaFile;
      const before = text.slice(0, at).split("\n");
      const [line, column] = [before.length, (before.at(-1) as string).length + 1];
      return { ...error, path, line, column, source: text.split("\n")[line - 1] ?? "" };
    });
    return { ...raw, files, errors };
  }

  async stop(): Promise<void> {
    await this.#java?.stop();
    this.#java = undefined;
  }

  async #ask(
    command: string,
    watched: string,
    files: readonly Pick<JavaFile, "alias" | "text">[],
  ): Promise<unknown> {
    const words = files.flatMap(({ alias, text }) => [alias, Buffer.from(text).toString("base64")]);
    // A compiler that dies once may have been stopped by something else, so it gets a second try.
    for (let tries = 0; tries < 2; tries++) {
      const answer = await (await this.#ready()).ask(command, watched, ...words);
      if (answer !== undefined) return answer;
      await this.stop();
    }
    throw new CompilerStopped();
  }
}
