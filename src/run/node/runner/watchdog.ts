import { Worker } from "node:worker_threads";

const TICK_MILLIS = 100;

/**
 * Calls `look` ten times a second, even in the middle of an endless loop, whose frames are then
 * still on the stack. Only the inspector can interrupt running code so, from another thread.
 */
export function startWatchdog(look: () => void): void {
  Object.assign(globalThis, { look });
  const code = `
    const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    const tick = () => session.post("Runtime.evaluate", { expression: "look()" }, () => setTimeout(tick, ${TICK_MILLIS}));
    setTimeout(tick, ${TICK_MILLIS});
    setInterval(() => {}, 2 ** 30);`;
  // Piping its output to this process would make writes to stdout non-blocking, and lose answers.
  new Worker(code, { eval: true, stdout: true, stderr: true }).unref();
}
