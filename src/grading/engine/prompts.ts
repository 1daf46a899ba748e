import { joined, type Step, type Subject } from "./subject";

const MAX_PAUSES = 5;
const ASKS_FOR_ENTER =
  /(?:^|[.!?] )\W*(?:please )?(?:press|hit|push) (?:the )?\W?(?:enter|return|any)\b(?! (?:after|when|between))[^?]*$/i;
const ASKS_FOR_NAME = /\b(?:your|player'?s?) name\b.{0,20}$/i;

/** The question that a waiting program has just asked. */
export function promptOf({ output }: Step): string {
  const text = output.trimEnd().slice(-300);
  return text.slice(text.lastIndexOf("\n") + 1);
}

/**
 * Answers harmless questions such as "Press Enter to roll" and "What is your name?". With
 * `inMethod`, every wait for input gets Enter.
 */
export async function pressOn(subject: Subject, first: Step, inMethod = false): Promise<Step> {
  let step = first;
  let last = first;
  for (let pauses = 0; subject.type && last.ending === "waiting" && pauses < MAX_PAUSES; pauses++) {
    const wantsName = ASKS_FOR_NAME.test(promptOf(last));
    if (!inMethod && !wantsName && !ASKS_FOR_ENTER.test(promptOf(last))) break;
    last = await subject.type(wantsName ? "Player" : "");
    step = joined(step, last);
  }
  return step;
}
