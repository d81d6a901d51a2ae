import { useCallback, useState } from 'react';
import type { StrategyView } from '@/lib/contracts/strategies';

type Named = Pick<StrategyView, 'id' | 'name'>;

export interface Ticks {
  strategies: readonly Named[];
  toggle: (strategy: Named) => void;
  clear: () => void;
}

/** The strategies chosen for a comparison. They stay chosen through a search or a turn of the page. */
export function useTicks(): Ticks {
  const [strategies, setStrategies] = useState<Named[]>([]);
  const toggle = useCallback(({ id, name }: Named): void => {
    setStrategies((ticked) => {
      const others = ticked.filter((strategy) => strategy.id !== id);
      return others.length < ticked.length ? others : [...ticked, { id, name }];
    });
  }, []);
  return { strategies, toggle, clear: () => setStrategies([]) };
}
