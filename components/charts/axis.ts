import { getNiceTickValues } from 'recharts';

export type Span = [from: number, to: number];

export function spanOf(values: readonly number[]): Span {
  return values.reduce<Span>(
    ([from, to], value) => [Math.min(from, value), Math.max(to, value)],
    [Infinity, -Infinity],
  );
}

function roundValues(span: Span, decimals: boolean): number[] {
  return getNiceTickValues(span, 8, decimals, 'snap125');
}

/** Round ticks inside the span, so that the data runs from edge to edge. */
export function fittedAxis([from, to]: Span, { decimals = true } = {}): { domain: Span; ticks: number[] } {
  return { domain: [from, to], ticks: roundValues([from, to], decimals).filter((tick) => tick >= from && tick <= to) };
}

/** The span widened to the nearest round tick at each end, but not by a whole empty step for a slight dip below zero. */
export function roundedAxis([from, highest]: Span): { domain: Span; ticks: number[] } {
  const to = highest > from ? highest : from + 1;
  const values = roundValues([from, to], true);
  const ticks = values.filter((_, at) => (values[at + 1] ?? Infinity) > from && (values[at - 1] ?? -Infinity) < to);
  const [lowest = from, next, ...rest] = ticks;
  const isSlightDip = next === 0 && rest.length > 0 && from > lowest / 2;
  const kept = isSlightDip ? ticks.slice(1) : ticks;
  return { domain: spanOf([from, ...kept]), ticks: kept };
}

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** `12.5K`: short enough for an axis. */
export function formatCompact(value: number): string {
  return COMPACT.format(value);
}

export interface TickedAxis {
  domain: Span;
  ticks: number[];
  tickFormatter: (tick: number) => string;
}

export function countAxis(span: Span): TickedAxis {
  return { ...fittedAxis(span, { decimals: false }), tickFormatter: formatCompact };
}
