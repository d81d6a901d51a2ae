import type { Strategy } from '../../domain/ledger/strategy';
import type { TradeFacts } from '../../domain/ledger/trade';
import type { Actor } from '../../domain/permissions';
import type { DEMO_PEOPLE } from './catalogue';

export interface Seeded {
  people: Record<keyof typeof DEMO_PEOPLE, Actor>;
  strategies: Strategy[];
  trades: TradeFacts[];
}

export function idOf({ strategies }: Seeded, wanted: string): number {
  return strategies.find(({ name }) => name === wanted)?.id ?? 0;
}
