import type { Breakdown, BreakdownQuery } from '../../contracts/breakdowns';
import { perDatabase } from '../../db/database';
import { findingsOf } from '../../domain/breakdown/findings';
import { MOST_TRADES_SLICED } from '../../domain/breakdown/limits';
import { DeskError } from '../../domain/errors';
import type { Period } from '../../domain/time/period';
import { formatCount } from '../../domain/wording/format';
import { runJob, type Job } from '../jobs/job';
import { currentState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { noSuchStrategy } from '../strategies/strategy-view';
import { toBreakdowns, type Breakdowns } from './breakdown-view';
import { withSlicedRecord, type RecordToSlice } from './kept-records';

const MOST_ANSWERS_KEPT = 50;

export const breakdownJob: Job<[RecordToSlice, Period], Breakdowns> = {
  name: 'breakdown',
  lane: 'desk',
  run: ([record, period]) => withSlicedRecord(record, (sliced) => toBreakdowns(findingsOf(sliced, period))),
};

interface Answer {
  /** The strategy at the version that it was worked out for. Held weakly, so that an old version can be freed. */
  records: WeakRef<StrategyRecords>;
  breakdowns: Promise<Breakdowns>;
}

/** The oldest comes first. Everyone who asks while one is being worked out shares it. */
const keptAnswers = perDatabase('breakdowns', () => new Map<string, Answer>());

function answerFor(records: StrategyRecords, record: RecordToSlice, period: Period): Promise<Breakdowns> {
  const answers = keptAnswers();
  const key = [record.strategyId, record.stage, record.timeZone, period.from, period.to].join();
  const known = answers.get(key);
  if (known?.records.deref() === records) return known.breakdowns;

  const breakdowns = runJob(breakdownJob, [record, period]);
  breakdowns.catch(() => answers.delete(key));
  answers.delete(key);
  answers.set(key, { records: new WeakRef(records), breakdowns });
  if (answers.size > MOST_ANSWERS_KEPT) answers.delete(answers.keys().next().value as string);
  return breakdowns;
}

export async function getBreakdown(strategyId: number, { by, stage, ...period }: BreakdownQuery): Promise<Breakdown> {
  const { desk, strategies } = await currentState();
  const records = strategies.get(strategyId);
  if (!records) throw noSuchStrategy(strategyId);
  if ((records.tallies[stage]?.trades ?? 0) > MOST_TRADES_SLICED)
    throw new DeskError(
      'too_large',
      `A record of more than ${formatCount(MOST_TRADES_SLICED)} trades cannot be broken down.`,
    );
  const record = { strategyId, stage, timeZone: desk.timeZone, scratchBand: records.strategy.scratchBand };
  return (await answerFor(records, record, period))[by];
}
