import { createParser, parseAsString } from 'nuqs/server';

export const MOST_CHECKS = 10;

/** As typed, with pass rates in percent. */
export interface TypedCheck {
  name: string;
  real: string;
  fake: string;
}

export const USUAL_CHECKS: readonly TypedCheck[] = [
  { name: 'Backtest', real: '80', fake: '10' },
  { name: 'Out of sample', real: '70', fake: '20' },
  { name: 'Paper', real: '70', fake: '30' },
];

const escaped = (text: string): string => text.replace(/[%:,]/g, encodeURIComponent);
const unescaped = (text: string): string => text.replace(/%(25|3A|2C)/g, (code) => decodeURIComponent(code));

function written(checks: TypedCheck[]): string {
  return checks.map(({ name, real, fake }) => [name, real, fake].map(escaped).join(':')).join();
}

/** `Backtest:80:10,Paper:70:30` */
const parseAsChecks = createParser<TypedCheck[]>({
  parse: (text) =>
    text.split(',', MOST_CHECKS).map((check) => {
      const [name = '', real = '', fake = ''] = check.split(':').map(unescaped);
      return { name, real, fake };
    }),
  serialize: written,
  eq: (left, right) => written(left) === written(right),
});

/** Figures stay as typed, so that a bad one is shown with its message and not swapped for a default. */
export const screeningParams = {
  baseRate: parseAsString,
  checks: parseAsChecks.withDefault(USUAL_CHECKS.slice(0, 1)),
  confidence: parseAsString.withDefault('50'),
};

export function nameOfCheck({ name }: TypedCheck, index: number): string {
  return name.trim() || `Check ${index + 1}`;
}
