import { isDeepStrictEqual } from 'node:util';
import type { FrozenReview } from '../../contracts/reviews';
import type { Kept, KeptFigures } from '../../contracts/kept';
import { database, perDatabase, type ReviewRow } from '../../db/database';
import { recordsRevisedSince } from '../../db/ledger/revisions';
import { parseDecimal, type Money } from '../../domain/money/money';
import { rank } from '../../domain/judging/ranking';
import { allOf } from '../../domain/tallies/selection';
import { nameKey, pinnedBreakEvenOf } from '../../domain/ledger/strategy';
import { judge } from '../../domain/judging/verdict';
import { mapInTurns } from '../../domain/turns';
import { recount } from '../ledger/recount';
import { Assessment } from '../standings/assessment';
import { basisInVersion1, keptFiguresOf, keptIn } from './kept';
import { fatesSince } from './fates';

/** Restated figures by review and strategy, each with the id of the latest change that it takes in. */
const recounted = perDatabase('restated', () => new Map<string, { changeId: number; figures: KeptFigures }>());

const RECORD = ['trades', 'unpriced', 'wins', 'losses', 'scratches', 'netPnl', 'verdict'] as const;

/** Counts today's ledger with the review's own settings and method, so that any difference comes from the trades. */
async function recountAsItStood(review: ReviewRow, { version, strategy: settings }: Kept): Promise<KeptFigures> {
  const scratchBand = parseDecimal(settings.scratchBand) as Money;
  const strategy = {
    ...settings,
    pinnedBreakEven: pinnedBreakEvenOf(settings),
    scratchBand,
    worstDay: parseDecimal(settings.worstDay ?? '') ?? null,
    drawdownLimit: null,
    pastOwners: null,
    stoppedAt: null,
    nameKey: '',
    version: 0,
    removed: false,
  };
  const walk = { strategy, stage: 'live', span: { from: 0, until: Number(review.until) }, asItStood: true } as const;
  const { total } = await recount(database().read, walk, review.timeZone);
  const assessment = new Assessment({ strategy, tallies: {} }, 'live', allOf(total), 'own');
  // No figure that is kept depends on the circumstances.
  const figures = keptFiguresOf({ rank: null, ...assessment.standing({ baseRate: 0.5, today: 0 }) });
  if (version > 1) return figures;
  const { verdict, basis, evidence } = judge(total, strategy, basisInVersion1(total));
  return { ...figures, verdict, basis, evidenceFor: evidence?.for ?? null, evidenceAgainst: evidence?.against ?? null };
}

async function restatedFigures(review: ReviewRow, kept: Kept, changeId: number | undefined): Promise<KeptFigures> {
  if (changeId === undefined) return kept.figures;
  const key = `${review.id} ${kept.strategy.id}`;
  let known = recounted().get(key);
  if (known?.changeId !== changeId)
    recounted().set(key, (known = { changeId, figures: await recountAsItStood(review, kept) }));
  return known.figures;
}

function differ(frozen: KeptFigures, restated: KeptFigures): boolean {
  const compared = (figures: KeptFigures): unknown[] => [
    ...RECORD.map((name) => figures[name]),
    figures.breakEven.toPrecision(9),
    figures.pEdge.toPrecision(9),
    figures.evidenceFor?.toPrecision(9),
    figures.pProfitable?.toPrecision(9),
  ];
  return !isDeepStrictEqual(compared(frozen), compared(restated));
}

/** Recounts only the strategies whose trades from before the review have changed since. */
export async function restate(review: ReviewRow): Promise<FrozenReview['strategies']> {
  const revised = await recordsRevisedSince(database().read, review);
  const contenders = await mapInTurns(await keptIn(review), async (kept) => {
    const figures = await restatedFigures(review, kept, revised.get(kept.strategy.id));
    const { pEdge, shrunkHitRate: mean, rawHitRate } = figures;
    return {
      figure: rawHitRate === null ? null : pEdge,
      pEdge,
      mean,
      nameKey: nameKey(kept.strategy.name),
      kept,
      figures,
    };
  });
  const fateOf = await fatesSince(review);
  const ranks = new Map(rank(contenders).map(({ rank, contender }) => [contender, rank]));
  return mapInTurns(contenders, (contender) => {
    const { kept, figures } = contender;
    return {
      ...kept,
      restated: { ...figures, rank: ranks.get(contender) ?? null },
      isRestated: differ(kept.figures, figures),
      ...fateOf(kept.strategy.id),
    };
  });
}
