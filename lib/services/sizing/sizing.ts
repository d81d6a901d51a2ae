import type { Sizing } from '../../contracts/sizing';
import { toApproximate } from '../../domain/money/money';
import { holdsOn, rangeUnder, type Hold } from '../../domain/sizing/holds';
import { todayIn, type Day } from '../../domain/time/calendar';
import { daysOf } from '../../domain/time/period';
import { mapInTurns } from '../../domain/turns';
import { suggestSizes, type Candidate, type Suggestions } from '../../stats/sizing/suggest';
import { runJob, type Job } from '../jobs/job';
import { currentRates } from '../rates/current-rates';
import { currentState, type DeskState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { deskDaysAYear, deskDaysOf, spreadOver } from './desk-days';
import { toSizingView } from './sizing-view';

export const sizingJob: Job<Candidate[], Suggestions> = { name: 'sizing', lane: 'maths', run: suggestSizes };

const ALL_TIME = daysOf({});

async function stateOf(records: StrategyRecords, today: Day): Promise<{ holds: Hold[]; isQuiet: boolean }> {
  const assessment = await records.over('live', ALL_TIME, 'own');
  const { verdict, basis } = assessment.judgement;
  const hasWorstDay = records.strategy.worstDay !== null;
  const flags = assessment.flags(today);
  const holds = holdsOn({ verdict, basis, hasWorstDay, unpriced: assessment.sums.unpriced, flags });
  return { holds, isQuiet: flags.includes('gone-quiet') };
}

async function sizeDesk(state: DeskState): Promise<Sizing> {
  const rates = await currentRates(state);
  const today = todayIn(state.desk.timeZone);
  const active = [...state.strategies.values()].filter(
    ({ strategy }) => strategy.status === 'active' && !strategy.archived,
  );
  const sized = await mapInTurns(
    active.filter(({ strategy }) => rates.has(strategy.currency)),
    async (records) => ({
      strategy: records.strategy,
      record: await records.loadDays('live'),
      ...(await stateOf(records, today)),
    }),
  );
  const days = await deskDaysOf(sized.map(({ record }) => record));
  const dailyRates = new Map<string, number[]>();
  // Shared, because copying a large desk's days to another thread would stall this one.
  const bytesEach = days.length * Float64Array.BYTES_PER_ELEMENT;
  const memory = new SharedArrayBuffer(sized.length * bytesEach);

  const candidates = await mapInTurns(sized, ({ strategy: { currency, worstDay }, record, holds }, place) => {
    const rateOn = (day: Day): number => rates.approximateOn(currency, day);
    if (!dailyRates.has(currency)) dailyRates.set(currency, days.map(rateOn));
    const pnl = new Float64Array(memory, place * bytesEach, days.length);
    if (record) spreadOver(days, record, dailyRates.get(currency) as number[], pnl);
    const declared = worstDay === null ? null : toApproximate(worstDay) * rateOn(days.at(-1) ?? today);
    return { pnl, worstDay: declared, ...rangeUnder(holds) };
  });
  const daysAYear = deskDaysAYear(days);
  return {
    currency: state.desk.currency,
    days: days.length,
    daysAYear,
    ...(await toSizingView(sized, await runJob(sizingJob, candidates), daysAYear, state.desk.currency)),
    leftOut: active
      .filter(({ strategy }) => !rates.has(strategy.currency))
      .map(({ strategy: { id, name, ownerId, currency } }) => ({ id, name, ownerId, currency })),
  };
}

const answers = new WeakMap<DeskState, Promise<Sizing>>();

/** Worked out once for each version of the desk, however many ask. The answer is shared, so it must not be changed. */
export async function getSizing(): Promise<Sizing> {
  const state = await currentState();
  let answer = answers.get(state);
  if (!answer) {
    answers.set(state, (answer = sizeDesk(state)));
    answer.catch(() => answers.delete(state));
  }
  return answer;
}
