// TypeDoc adds this to every page of the manual. It mends what no option of TypeDoc's does.

// The search hands its text to lunr, to which ":", "^", "~" and a leading "-" are syntax. So it is
// given only the words, such as "rules.json" or "whack-a-mole". One letter would match everything.
const WORD = /[\p{L}\p{N}_](?:[./-]?[\p{L}\p{N}_])+/gu;
const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
const searchField = document.getElementById("tsd-search-input");
Object.defineProperty(searchField, "value", {
  get() {
    const words = get.call(this).match(WORD) ?? [];
    // lunr has no phrases, so site-search.js indexes each heading's words as one.
    return (words.length > 1 ? [...words, words.join("_")] : words).join(" ");
  },
  set,
});

// TypeDoc searches 200 ms after the last key. It would quote those words, and not what was typed.
const firstResult = () => document.querySelector("#tsd-search-results a");
let searched = Promise.resolve();
searchField.addEventListener("input", async () => {
  const search = new Promise((resume) => setTimeout(resume, 210));
  searched = search;
  await search;
  const status = document.getElementById("tsd-search-status");
  const typed = get.call(searchField).trim();
  const isLoading = status.textContent !== "" && !status.querySelector("strong");
  if (searched !== search || typed === "" || isLoading || firstResult()) return;
  status.textContent = `Nothing was found for “${typed}”.`;
});
searchField.addEventListener("keydown", async ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing || searchField.getAttribute("aria-activedescendant")) return;
  await searched;
  firstResult()?.click();
});

// The menu listens for the mouse only, or on a phone for touch only. A press anywhere else closes
// it, and a release on its button opens it.
const menuButton = document.getElementById("tsd-toolbar-menu-trigger");
function imitate(...types) {
  for (const type of types) {
    const event = new Event(type, { bubbles: true });
    menuButton.dispatchEvent(Object.assign(event, { targetTouches: [{}] }));
  }
}
const closeMenu = () => imitate("mousedown", "touchstart");

menuButton.addEventListener("click", ({ detail }) => {
  // A click with a count came from the mouse or a finger.
  if (detail > 0) return;
  imitate("mousedown", "touchstart", "mouseup", "touchend");
  document.querySelector(".col-sidebar :is(a, summary)")?.focus();
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !document.documentElement.classList.contains("has-menu")) return;
  closeMenu();
  menuButton.focus();
});

// A link within the page loads no new one, so whatever covers the page has to be closed.
document.addEventListener("click", ({ target }) => {
  if (target.closest(".col-sidebar a")) closeMenu();
  if (target.closest("dialog a")) target.closest("dialog").dispatchEvent(new Event("cancel"));
});

// A table that is too wide for the page becomes a list, with each cell under its column's name.
for (const cell of document.querySelectorAll(".tsd-typography td")) {
  cell.dataset.column = cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
}
function fitTables() {
  // TypeDoc hides the page while it loads, and what is hidden has no width.
  const { display } = document.body.style;
  document.body.style.display = "";
  for (const table of document.querySelectorAll(".tsd-typography table")) {
    table.classList.remove("stacked");
    table.classList.toggle("stacked", table.scrollWidth > table.clientWidth);
  }
  document.body.style.display = display;
}
fitTables();
// A phone's address bar changes the height during a scroll, which measuring would disturb.
let width = innerWidth;
window.addEventListener("resize", () => {
  if (innerWidth !== width) fitTables();
  width = innerWidth;
});
