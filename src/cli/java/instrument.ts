import type { JavaFile, JavaType } from "./source";

/** What the probe has to see inside a student's code. */
export interface Watch {
  /** The class whose instances are the games to read. */
  readonly game?: JavaType;
  /** The class whose `spinWheel` is counted and scripted. */
  readonly wheel?: JavaType;
}

interface Edit {
  readonly at: number;
  readonly length: number;
  readonly text: string;
}

const HOOK = "coursegames.Hook";
const EXIT =
  /\b(?:java\.lang\.)?(?:System\s*(\.|::)\s*exit|Runtime\s*\.\s*getRuntime\(\)\s*\.\s*(?:exit|halt))\b/g;
const STATIC_IMPORT = /\bimport\s+static\s+java\.lang\.System\.\*\s*;/g;

/**
 * The scratch copy of a file: `System.exit` ends only the run, and the watched classes report to
 * the probe. Every line keeps its number, and the student's randomness is left alone.
 */
export function instrument(file: JavaFile, { game, wheel }: Watch): string {
  const edits: Edit[] = [];
  const insert = (at: number, text: string): number => edits.push({ at, length: 0, text });

  for (const { 0: call, 1: joint = ".", index } of file.code.matchAll(EXIT)) {
    edits.push({
      at: index,
      length: call.length,
      text: `${HOOK}${joint}exit${call.replace(/[^\n]/g, "")}`,
    });
  }
  for (const { index } of file.code.matchAll(STATIC_IMPORT)) {
    insert(index, `import static ${HOOK}.exit; `);
  }

  if (game?.file === file && game.isClass) {
    insert(game.bodyStart, ` static { ${HOOK}.saw(${game.name}.class); } { ${HOOK}.saw(this); }`);
  }
  const spin = wheel?.file === file ? wheel.methods.get("spinWheel") : undefined;
  const header = /^spinWheel\s*\(\s*\)[^{;]*\{/.exec(file.code.slice(spin))?.[0];
  if (spin !== undefined && header) {
    const modifiers = file.code
      .slice(Math.max(0, spin - 200), spin)
      .split(/[;{}]/)
      .at(-1) as string;
    const self = /\bstatic\b/.test(modifiers) ? "null" : "this";
    // Where spinWheel returns no slice it cannot be scripted, and so counts as never called.
    if (/Slice\s+$/.test(modifiers)) {
      insert(spin + header.length, ` if (${HOOK}.spun(${self})) return ${HOOK}.slice();`);
    }
  }

  let copy = "";
  let copied = 0;
  for (const { at, length, text } of edits.sort((a, b) => a.at - b.at)) {
    copy += file.text.slice(copied, at) + text;
    copied = at + length;
  }
  return copy + file.text.slice(copied);
}
