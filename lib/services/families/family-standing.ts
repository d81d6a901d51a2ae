import type { FamilyQuery, FamilyStanding, Variant } from '../../contracts/families';
import { database } from '../../db/database';
import { handChangesIn } from '../../db/ledger/hand-changes';
import { commonOwner } from '../../domain/ledger/family';
import { parseDecimal, toDecimal } from '../../domain/money/money';
import type { Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { explainFamily } from '../../domain/wording/family-words';
import { isWarning } from '../../domain/wording/flag-words';
import { luckyBest } from '../../stats/best-of-many';
import type { Assessment } from '../standings/assessment';
import { Board } from '../standings/board';
import { foldOf } from '../standings/fold';
import { requireFamily, toFamilyView } from './family-view';

function toVariant(assessment: Assessment, today: Day, byHand: Variant['byHand']): Variant {
  const { strategy, sums, judgement, alone } = assessment;
  const { id, name, archived } = strategy;
  const { trades, unpriced, wins, losses, scratches } = sums;
  return {
    id,
    name,
    archived,
    trades,
    unpriced,
    wins,
    losses,
    scratches,
    netPnl: toDecimal(sums.netPnl),
    verdict: judgement.verdict,
    basis: judgement.basis,
    evidenceAlone: alone.evidence?.for ?? null,
    evidenceFor: judgement.evidence?.for ?? null,
    warnings: assessment.flags(today).filter(isWarning),
    byHand,
  };
}

/** They rest on a normal approximation, which earns no more digits. */
function toThreeDigits(amount: number): string {
  return toDecimal(parseDecimal(amount.toPrecision(3)) ?? 0n);
}

function luckAgainst({ alone, summary }: Assessment, tried: number): FamilyStanding['luck'] {
  if (alone.basis !== 'profit' || !alone.evidence) return null;
  const { typical, rare, chance } = luckyBest(summary.history.dailyPnl, tried);
  return { typical: toThreeDigits(typical), rare: toThreeDigits(rare), chance };
}

export async function getFamily(id: number, period: FamilyQuery): Promise<FamilyStanding> {
  const board = await Board.open({ ...period, stage: 'backtest', prior: 'sceptical', breakEven: 'own' });
  const members = [...board.state.strategies.values()].filter(({ family }) => family?.id === id);
  const family = members[0]?.family ?? (await requireFamily(database().read, id));
  const fold = await foldOf(family, await mapInTurns(members, ({ strategy }) => board.assess(strategy.id)));
  const byHand = await handChangesIn(database().read, id);
  const { today } = board.circumstances;
  const [best] = fold.variants;
  return {
    ...toFamilyView(family),
    ownerId: best ? commonOwner(members.map(({ strategy }) => strategy)) : family.ownerId,
    verdict: fold.verdict,
    basis: best?.alone.basis ?? 'profit',
    why: explainFamily(fold, fold.tried),
    evidenceFor: fold.evidence,
    luck: best ? luckAgainst(best, fold.tried) : null,
    strategies: await mapInTurns(fold.variants, (variant) =>
      toVariant(variant, today, byHand.get(variant.strategy.id) ?? null),
    ),
  };
}
