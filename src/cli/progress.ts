const BAR_WIDTH = 30;

/** Draws a bar on stderr, if that is a terminal. */
export function showProgress(done: number, total: number): void {
  const bar = "#".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
  if (process.stderr.isTTY) process.stderr.write(`\rGrading [${bar}] ${done}/${total}`);
}

export function hideProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}
