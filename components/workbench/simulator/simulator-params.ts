import { parseAsInteger, parseAsString, parseAsStringLiteral, type inferParserType } from 'nuqs/server';

export const RUN_LENGTHS = ['200', '1000', '5000'] as const;
/** In trades a second. */
export const SPEEDS = ['5', '50', '250'] as const;
export const MAX_SEED = 999_999_999;

export const simulatorParams = {
  view: parseAsStringLiteral(['one', 'many']).withDefault('one'),
  rate: parseAsString.withDefault('53'),
  seed: parseAsString.withDefault('5'),
  trades: parseAsStringLiteral(RUN_LENGTHS).withDefault('1000'),
  speed: parseAsStringLiteral(SPEEDS).withDefault('50'),
  /** The trade at which the run is paused. */
  at: parseAsInteger.withDefault(0),
};
export type SimulatorParams = inferParserType<typeof simulatorParams>;

/** The lucky start is a coin whose seed was picked for winning nine of its first ten trades. */
export const PRESETS = {
  'A 53% edge': { rate: '53', seed: '5', trades: '1000', speed: '50', at: 0 },
  'A coin': { rate: '50', seed: '7', trades: '1000', speed: '50', at: 0 },
  'A lucky start': { rate: '50', seed: '361', trades: '200', speed: '5', at: 10 },
} satisfies Record<string, Partial<SimulatorParams>>;
