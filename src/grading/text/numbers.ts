const ONES =
  ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen".split(
    ",",
  );
const TENS = ",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety,hundred".split(",");

/** Matches a number in digits or in words. */
export function numberPattern(number: number): RegExp {
  const words =
    ONES[number] ?? [TENS[Math.floor(number / 10)], ONES[number % 10]].filter(Boolean).join("[- ]");
  return new RegExp(`(?<!\\d)${number}(?!\\d)${number > 100 ? "" : `|\\b${words}\\b`}`, "i");
}
