// `npm run bench` runs every suite; `npm run bench -- dice grid` runs those named.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const SUITES = ["dice", "grid", "copies", "java", "class"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of chosen) {
  if (!SUITES.includes(suite)) throw new Error(`The suites are: ${SUITES.join(", ")}.`);
  // A process of its own, so that one suite's warm-up cannot help or hurt the next.
  const script = fileURLToPath(new URL(`${suite}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, [script], { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}
