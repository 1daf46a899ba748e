export const isEmpty = (cell: string): boolean => cell === "" || cell === "-";

/** Digits with any marks, as in "-7", ",5", "1,500.00" or "1 500,00", but not the scale "3 2 1". */
export const isNumber = (cell: string): boolean =>
  /^-?[.,]?\d(?:[\d.,'’]|\s(?=\d{3}))*$/.test(cell.trim());

/** A spreadsheet may save the id 101 as "101.0". */
export const idIn = (cell = ""): string => cell.trim().replace(/^(\d+)[.,]0+$/, "$1");

/** A number with its decimal mark, if it has one. Where thousands are grouped, "1,500" could be either. */
export function readNumber(
  cell: string,
  groupsThousands: boolean,
): { value: number; mark?: string | undefined } | undefined {
  const text = cell.replace(/[\s'’]/g, "");
  const [, whole = text, mark, decimals = ""] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  // As in "1,500" or "1.500.000".
  const isGrouped = /^-?\d{1,3}([.,])\d{3}(?:\1\d{3})*$/;
  if (mark && whole.includes(mark)) {
    return isGrouped.test(text) ? { value: Number(text.replaceAll(mark, "")) } : undefined;
  }
  const isAmbiguous = groupsThousands && isGrouped.test(text) && !text.startsWith("0");
  if (isAmbiguous || !(/^-?\d*$/.test(whole) || isGrouped.test(whole))) return undefined;
  return { value: Number(`${whole.replace(/[.,]/g, "")}.${decimals}`), mark };
}
