export const DIMENSIONS = ['symbol', 'side', 'tag', 'weekday', 'hour', 'holding'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export function forEachDimension<T>(make: (dimension: Dimension) => T): Record<Dimension, T> {
  return Object.fromEntries(DIMENSIONS.map((dimension) => [dimension, make(dimension)])) as Record<Dimension, T>;
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);

export const HOLDING_TIMES = [
  { value: 'Under 1 minute', underMinutes: 1 },
  { value: '1 to 5 minutes', underMinutes: 5 },
  { value: '5 to 30 minutes', underMinutes: 30 },
  { value: '30 minutes to 2 hours', underMinutes: 120 },
  { value: '2 to 24 hours', underMinutes: 24 * 60 },
  { value: '1 to 7 days', underMinutes: 7 * 24 * 60 },
  { value: '7 days or more', underMinutes: Infinity },
];

/** The values of the dimensions that have an order of their own. */
export const ORDERS: Partial<Record<Dimension, readonly string[]>> = {
  side: ['long', 'short'],
  weekday: WEEKDAYS,
  hour: HOURS,
  holding: HOLDING_TIMES.map(({ value }) => value),
};

/** Why a slice was not tested. */
export const UNTESTED = [
  'too-few',
  'too-few-days',
  'small-rest',
  'only-value',
  'hindsight',
  'holding-time',
  'no-value',
  'others',
] as const;
export type Untested = (typeof UNTESTED)[number];

/** Past this many in one dimension, the smallest are added up in one row. */
export const MOST_SLICES = 200;
