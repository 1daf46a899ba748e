// Edits of the JavaScript mole model that the tests of its class and of its main share.

export const UNFILLED = [
  ['fill("*")', 'fill("\\0")'],
  ['!== "*"', '== "M"'],
];
export const STARS_FOR_NUL = ['cell == "M" &&', 'cell == "\\0" || cell == "M" &&'];
export const NO_SCORE = ["this.score++;", ""];
export const HIDING_PRINT_GRID = ["this, true", "this, false"];
export const ALWAYS_TRUE = ["return false;", "return true;"];
export const ONE_TOO_FEW = ["= numAttempts", "= numAttempts - 1"];
