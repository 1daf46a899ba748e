/** A number that is known exactly. */
export interface Exact {
  /** In lowest terms, as in `"421/3456"`, or `"3"` if it is whole. */
  readonly fraction: string;
  /** The nearest floating-point number. */
  readonly value: number;
}

type Ratio = readonly [numerator: bigint, denominator: bigint];

export function ratio(numerator: number | bigint, denominator: number | bigint): Ratio {
  const common = gcd(BigInt(numerator), BigInt(denominator));
  return [BigInt(numerator) / common, BigInt(denominator) / common];
}

/** A number as it is written, so that 0.1 is one tenth. */
export function decimal(value: number): Ratio {
  const [digits = "", exponent] = value.toExponential().replace(".", "").split("e");
  const shift = BigInt(Number(exponent) - digits.length + 1);
  return shift < 0n ? ratio(BigInt(digits), 10n ** -shift) : [BigInt(digits) * 10n ** shift, 1n];
}

export function plus([a, b]: Ratio, [c, d]: Ratio): Ratio {
  return ratio(a * d + c * b, b * d);
}

/** Cancels before it multiplies, which stays quick when only one factor is huge. */
export function times([a, b]: Ratio, [c, d]: Ratio): Ratio {
  const first = gcd(a, d);
  const second = gcd(c, b);
  return [(a / first) * (c / second), (b / second) * (d / first)];
}

export function exact([top, bottom]: Ratio): Exact {
  // Either part may be too large for a number, so the quotient is written out in decimals.
  const places = `${bottom}`.length + 40;
  const value = Number(`${(top * 10n ** BigInt(places)) / bottom}e-${places}`);
  return { fraction: bottom === 1n ? `${top}` : `${top}/${bottom}`, value };
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
