/** Clears the binary noise from scaling by 100: 0.07 * 100 is 7.000000000000001. */
function tidied(value: number): number {
  return Number(value.toPrecision(12));
}

/** A rate as a form holds it: 0.07 is `7`. */
export function percentOfRate(rate: number): string {
  return String(tidied(100 * rate));
}

export function rateOfPercent(text: string): number {
  return tidied(Number(text) / 100);
}

export function optionalRateOfPercent(text: string): number | null {
  return text.trim() === '' ? null : rateOfPercent(text);
}
