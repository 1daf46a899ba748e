import { GameError } from "@course/games";

export function find<T extends Element = HTMLElement>(id: string): T {
  return document.getElementById(id) as Element as T;
}

/** Strings among the children become text, never markup. */
export function make(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): Element {
  const isSvg = ["g", "path", "text"].includes(tag);
  const element = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const textIn = (id: string): string => find<HTMLInputElement>(id).value;

/** Shows a message beside a field, or takes it away. */
export function complain(id: string, message = ""): void {
  find(`${id}-error`).textContent = message;
  find(id).setAttribute("aria-invalid", `${message !== ""}`);
}

/** Scrolls just enough to show the message of a field that is on the screen. */
export function showComplaint(id: string): void {
  const { top, bottom } = find(id).getBoundingClientRect();
  if (bottom < 0 || top > innerHeight || find(`${id}-error`).textContent === "") return;
  find(`${id}-error`).scrollIntoView({ block: "nearest" });
}

/**
 * Leaving a field commits it, which can move the page between a press and its release, so that
 * nothing is clicked. This keeps the focus in the field until the click has its target.
 */
export function leaveFieldsOnClick(): void {
  const leavesField = ({ target, detail }: MouseEvent): boolean =>
    detail > 0 &&
    document.activeElement instanceof HTMLInputElement &&
    (target as Element).matches("a, button, label");
  document.onmousedown = (event) => {
    if (leavesField(event)) event.preventDefault();
  };
  const leave = (event: MouseEvent): void => {
    if (leavesField(event)) (event.target as HTMLElement).focus({ preventScroll: true });
  };
  document.addEventListener("click", leave, { capture: true });
}

/** The result of `action`, or the library's reason for refusing it. */
export function attempt<T>(action: () => T): T | GameError {
  try {
    return action();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
