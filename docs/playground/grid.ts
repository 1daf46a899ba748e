import { find, make } from "./page";

/** Fills an element with a square of buttons, which is one stop for the Tab key. Returns them. */
export function makeGrid(
  id: string,
  size: number,
  press: (x: number, y: number) => void,
): HTMLElement[][] {
  const last = size - 1;
  const square = <T>(each: (index: number) => T): T[] =>
    Array.from({ length: size }, (_, index) => each(index));
  const buttons = square(() =>
    square(() => make("button", { type: "button", tabindex: "-1" }) as HTMLElement),
  );
  let current = buttons[0]?.[0] as HTMLElement;
  current.tabIndex = 0;

  for (const [x, row] of buttons.entries()) {
    for (const [y, button] of row.entries()) {
      Object.assign(button.dataset, { x, y });
      button.onfocus = () => {
        current.tabIndex = -1;
        current = button;
        current.tabIndex = 0;
      };
      button.onkeydown = (event) => {
        const targets: Record<string, [number, number]> = {
          ArrowLeft: [x, y - 1],
          ArrowRight: [x, y + 1],
          ArrowUp: [x - 1, y],
          ArrowDown: [x + 1, y],
          Home: [event.ctrlKey ? 0 : x, 0],
          End: [event.ctrlKey ? last : x, last],
          PageUp: [0, y],
          PageDown: [last, y],
        };
        const target = targets[event.key];
        if (target === undefined || event.altKey) return;
        event.preventDefault();
        buttons[target[0]]?.[target[1]]?.focus();
      };
    }
  }
  // The grid listens, so that a click which itself commits new rules still reaches the new game.
  find(id).onclick = ({ target }) => {
    const { x, y } = (target as HTMLElement).dataset;
    if (x === undefined || y === undefined) return;
    buttons[Number(x)]?.[Number(y)]?.focus({ preventScroll: true });
    press(Number(x), Number(y));
  };
  const cell = (button: Element): Element => make("div", { role: "gridcell" }, button);
  Object.assign(find(id), { role: "grid", ariaLabel: "Mole grid" });
  find(id).style.setProperty("--size", `${size}`);
  find(id).replaceChildren(...buttons.map((row) => make("div", { role: "row" }, ...row.map(cell))));
  return buttons;
}
