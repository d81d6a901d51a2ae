import type { Sizing, SizingRow } from '../../contracts/sizing';
import { adviceFor, explainSize } from '../../domain/sizing/advice';
import { cautionsOn } from '../../domain/sizing/cautions';
import type { Hold } from '../../domain/sizing/holds';
import { mapInTurns } from '../../domain/turns';
import type { Performance } from '../../stats/sizing/performance';
import type { Suggestions } from '../../stats/sizing/suggest';

interface Sized {
  strategy: Pick<SizingRow, 'id' | 'name' | 'ownerId' | 'owner'>;
  holds: Hold[];
  isQuiet: boolean;
}

/** The search is no finer than this. */
function roundSize(size: number): number {
  return Math.round(size * 1e4) / 1e4;
}

function yearlySharpe({ shrunkSharpe, rawSharpe }: Performance, daysAYear: number): NonNullable<SizingRow['sharpe']> {
  const scale = Math.sqrt(daysAYear);
  const { ratio, low, high } = rawSharpe;
  return { shrunk: scale * shrunkSharpe, raw: scale * ratio, low: scale * low, high: scale * high };
}

function largestChangeFirst(x: SizingRow, y: SizingRow): number {
  const change = (row: SizingRow): number => (row.advice === 'keep' ? -1 : Math.abs(row.targetRisk - row.dailyRisk));
  return change(y) - change(x) || y.cautions.length - x.cautions.length || y.dailyRisk - x.dailyRisk || x.id - y.id;
}

/** The strategies must be in the order of their suggestions. */
export async function toSizingView(
  sized: readonly Sized[],
  { suggestions, step, pairs }: Suggestions,
  daysAYear: number,
  currency: string,
): Promise<Pick<Sizing, 'averageSharpe' | 'step' | 'strategies' | 'pairs'>> {
  const named = (place: number): { id: number; name: string } => {
    const { id, name } = (sized[place] as Sized).strategy;
    return { id, name };
  };
  const sharpes = suggestions.map(({ performance }) => performance && yearlySharpe(performance, daysAYear));
  const known = sharpes.filter((sharpe) => sharpe !== null);
  const averageSharpe = known.reduce((sum, { shrunk }) => sum + shrunk / known.length, 0);
  // The closest pair is entered last, and so stays.
  const partners = new Map<number, string>();
  for (const { first, second, correlation } of pairs.toReversed())
    if (correlation > 0) partners.set(first, named(second).name).set(second, named(first).name);

  const strategies = await mapInTurns(suggestions, (suggestion, place): SizingRow => {
    const { strategy, holds, isQuiet } = sized[place] as Sized;
    const { performance, riskShare, targetRiskShare, correlation } = suggestion;
    const [size, bestSize] = [roundSize(suggestion.size), roundSize(suggestion.bestSize)];
    const dailyRisk = performance?.dailyRisk ?? 0;
    const sharpe = sharpes[place] ?? null;
    const partner = partners.get(place);
    return {
      id: strategy.id,
      name: strategy.name,
      ownerId: strategy.ownerId,
      owner: strategy.owner,
      size,
      dailyRisk,
      targetRisk: size * dailyRisk,
      advice: adviceFor(size),
      reason: explainSize({
        size,
        bestSize,
        holds,
        sharpe: sharpe && sharpe.shrunk,
        averageSharpe,
        correlation,
        partner,
      }),
      cautions: performance ? cautionsOn({ performance, holds, riskShare, isQuiet }, known.length, currency) : [],
      holds,
      sharpe,
      riskShare,
      targetRiskShare,
      correlation,
    };
  });
  return {
    averageSharpe,
    step,
    strategies: strategies.sort(largestChangeFirst),
    pairs: pairs.map(({ first, second, correlation }) => ({ first: named(first), second: named(second), correlation })),
  };
}
