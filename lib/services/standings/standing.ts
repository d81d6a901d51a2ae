import type { DeskBelief, RecordQuery, Standing, StandingQuery } from '../../contracts/standings';
import type { Period } from '../../domain/period';
import { takesDeskPrior } from '../../domain/strategy';
import type { Stage } from '../../domain/trade';
import { estimate, withInterval } from '../../stats/posterior';
import { Board } from './board';

export async function getStanding(id: number, query: StandingQuery): Promise<Standing> {
  const board = await Board.open(query);
  return board.standingOf(await board.assess(id));
}

export async function getStages(id: number, period: Period): Promise<Record<Stage, Standing>> {
  const board = await Board.open({ ...period, stage: 'live', prior: 'sceptical' });
  const at = async (stage: Stage): Promise<Standing> => board.standingOf(await board.assess(id, stage));
  return { live: await at('live'), paper: await at('paper'), backtest: await at('backtest') };
}

/** Apart from the standing, since fitting the prior over a date range reads every strategy's days. */
export async function getDeskBelief(id: number, query: RecordQuery): Promise<DeskBelief> {
  const board = await Board.open({ ...query, prior: 'sceptical' });
  const { strategy, counts } = await board.assess(id);
  const fitted = takesDeskPrior(strategy) ? await board.deskPrior() : null;
  if (!fitted) return { belief: null };
  const prior = { a: fitted.a, b: fitted.b };
  return { belief: { prior, posterior: withInterval(estimate(prior, counts, strategy.breakEven)) } };
}
