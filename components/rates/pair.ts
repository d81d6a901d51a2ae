/** A currency, and the desk's. */
export interface Pair {
  currency: string;
  base: string;
}

export function rateInWords({ currency, base }: Pair, rate: string): string {
  return `1 ${currency} = ${rate} ${base}`;
}
