const ROUNDED = new Intl.NumberFormat('en-US', {
  useGrouping: false,
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

/** An average arrives with eight decimals. Two are shown, or three digits of a small amount such as 0.00125 BTC. */
export function roundAverage(decimal: string): string {
  return ROUNDED.format(decimal as `${number}`);
}
