// TypeDoc adds this to every page of the manual.

// Its search hands the text to lunr, to which ":", "^" and "~" are syntax, and it knows a member
// by its own name only. So it is given plain words, and "sort" for "GameWheel.sort".
const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
Object.defineProperty(document.getElementById("tsd-search-input"), "value", {
  get() {
    return get
      .call(this)
      .replace(/\w+\.(?=\w)/g, "")
      .replace(/[^\p{L}\p{N}_/]+/gu, " ");
  },
  set,
});

// Its menu button listens for the mouse only. A click with no count comes from the keyboard.
const menu = document.getElementById("tsd-toolbar-menu-trigger");
const mouse = (type) => menu.dispatchEvent(new MouseEvent(type, { bubbles: true }));
menu.addEventListener("click", ({ detail }) => {
  if (detail > 0) return;
  for (const type of ["mousedown", "mouseup"]) mouse(type);
  document.querySelector(".col-sidebar :is(a, summary)")?.focus();
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !document.documentElement.classList.contains("has-menu")) return;
  mouse("mousedown");
  menu.focus();
});
