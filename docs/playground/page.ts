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

/** Runs `action`, and shows the library's message beside a field if it refuses. */
export function guarded(id: string, action: () => void): void {
  let message = "";
  try {
    action();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    message = error.message;
  }
  find(`${id}-error`).textContent = message;
  find(id).setAttribute("aria-invalid", `${message !== ""}`);
}

export const textIn = (id: string): string => find<HTMLInputElement>(id).value;

/** An empty field stands for the handout's number. */
export const numberIn = (id: string): number | undefined =>
  textIn(id).trim() === "" ? undefined : Number(textIn(id));
