import type { Digest } from '../../contracts/digests';
import { daysEnding } from '../../domain/digest/edition';
import type { Actor } from '../../domain/permissions';
import { timeToIso, todayIn } from '../../domain/time/calendar';
import { spanOf } from '../../domain/time/period';
import { getReviewChanges } from '../review/changes';
import { listDecisions } from '../review/decisions';
import { requireReview } from '../review/reviews';
import { getSizing } from '../sizing/sizing';
import { currentState } from '../standings/desk-state';
import { tradedIn } from './traded';

/** Today and the days before it, in the desk's time zone. */
export async function lastDays(count: number): Promise<Digest['days']> {
  const { desk } = await currentState();
  return daysEnding(todayIn(desk.timeZone), count);
}

async function changesOfSize(): Promise<Digest['sizing']> {
  const { currency, step, strategies, leftOut } = await getSizing();
  const decisions = (await listDecisions({})).filter(({ sizing }) => sizing).toReversed();
  const latest = new Map(decisions.map(({ strategy, author, at }) => [strategy.id, { author, at }]));
  const changes = strategies.filter(({ advice }) => advice !== 'keep');
  return {
    currency,
    step,
    strategies: changes.map((row) => ({ ...row, decided: latest.get(row.id) ?? null })),
    leftOut,
  };
}

/** The money is of some days, or with null since the review that the reader's Review page starts from. */
export async function getDigest(reader: Pick<Actor, 'id'>, days: Digest['days']): Promise<Digest> {
  const changes = await getReviewChanges(reader, { limit: 1 });
  const sizing = await changesOfSize();
  const state = await currentState();
  const { name, timeZone, synthetic } = state.desk;
  const since = days ? null : changes.since;
  const span = spanOf(days ?? {}, timeZone);
  if (since) span.from = Number((await requireReview(since.id)).until);
  const { restated, revalued } = changes.money;
  return {
    desk: { name, timeZone, synthetic },
    at: timeToIso(Date.now()),
    days,
    since,
    ...(await tradedIn(state, span)),
    restated: since && restated.strategies.length > 0 ? restated : null,
    revalued: since && revalued,
    needsDecision: changes.needsDecision,
    sizing,
  };
}
