import { createSerializer, parseAsString, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import { percentOfRate } from '../../domain/wording/percent';
import type { Counts } from '../../stats/beta';
import { readShape } from '../forms/typed-shape';
import { allRead, readNumber, readPercent, readUncertain, readWhole } from '../forms/typed-number';

/** Figures stay as typed, with rates in percent, so that a bad one is shown with its message. */
export const calculatorParams = {
  wins: parseAsString.withDefault('110'),
  losses: parseAsString.withDefault('90'),
  breakEven: parseAsString.withDefault('50'),
  prior: parseAsStringLiteral(['sceptical', 'flat', 'beta', 'shape']).withDefault('sceptical'),
  a: parseAsString.withDefault('20'),
  b: parseAsString.withDefault('20'),
  points: parseAsString.withDefault('35:0 50:10 55:3 65:0'),
  hitRate: parseAsString.withDefault('53'),
  target: parseAsString.withDefault('95'),
};
export type CalculatorParams = inferParserType<typeof calculatorParams>;

export interface Question extends Counts {
  breakEven: number;
  prior: CalculatorParams['prior'];
  a?: number;
  b?: number;
  points?: string;
  hitRate: number;
  target: number;
}

type Problems = Partial<Record<keyof CalculatorParams, string>>;

const MOST_TRADES = 10_000_000;

/** What to ask the API, or else what is wrong. The fields of a prior that is not chosen are ignored. */
export function readQuestion(params: CalculatorParams): { question: Question | null; problems: Problems } {
  const shape = readShape(params.points);
  const readings = {
    wins: readWhole(params.wins, MOST_TRADES),
    losses: readWhole(params.losses, MOST_TRADES),
    breakEven: readPercent(params.breakEven, 1, 99),
    hitRate: readUncertain(params.hitRate),
    target: readUncertain(params.target),
    ...(params.prior === 'beta' && { a: readNumber(params.a, 0.01, 1e6), b: readNumber(params.b, 0.01, 1e6) }),
    ...(params.prior === 'shape' && {
      points: { ...shape, value: shape.value.map(({ rate, density }) => `${rate}:${density}`).join() },
    }),
  };
  const entries = Object.entries(readings);
  const values = Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
  return {
    question: allRead(Object.values(readings)) ? ({ ...values, prior: params.prior } as Question) : null,
    problems: Object.fromEntries(entries.map(([name, { error }]) => [name, error])),
  };
}

type TrackRecord = Counts & { breakEven: number };

/** A break-even from payoffs can have endless digits, and lie outside what the calculator takes. */
export function typedRecord({ wins, losses, breakEven }: TrackRecord): Record<keyof TrackRecord, string> {
  const typable = Math.min(Math.max(Number(breakEven.toFixed(4)), 0.01), 0.99);
  return { wins: String(wins), losses: String(losses), breakEven: percentOfRate(typable) };
}

export function calculatorAddress(record: TrackRecord): string {
  return createSerializer(calculatorParams)('/workbench/calculator', typedRecord(record));
}
