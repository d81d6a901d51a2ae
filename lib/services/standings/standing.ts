import type { DeskBelief, RecordQuery, StagesQuery, Standing, StandingQuery } from '../../contracts/standings';
import { takesDeskPrior } from '../../domain/judging/hurdle';
import type { Stage } from '../../domain/ledger/trade';
import { estimateAgainst } from '../../stats/edge';
import { withInterval } from '../../stats/posterior';
import { hitRatePrior } from '../../stats/priors';
import { Board } from './board';

export async function getStanding(id: number, query: StandingQuery): Promise<Standing> {
  const board = await Board.open(query);
  return board.standingOf(await board.assess(id));
}

export async function getStages(id: number, query: StagesQuery): Promise<Record<Stage, Standing>> {
  const board = await Board.open({ ...query, stage: 'live', prior: 'sceptical' });
  const at = async (stage: Stage): Promise<Standing> => board.standingOf(await board.assess(id, stage));
  return { live: await at('live'), paper: await at('paper'), backtest: await at('backtest') };
}

/** Asked for separately from the standing, because fitting the prior over a date range reads every strategy's days. */
export async function getDeskBelief(id: number, query: RecordQuery): Promise<DeskBelief> {
  const board = await Board.open({ ...query, prior: 'sceptical' });
  const { sums, hurdle } = await board.assess(id);
  const fitted = takesDeskPrior(sums, hurdle) ? await board.deskPrior() : null;
  if (!fitted) return { belief: null };
  const prior = hitRatePrior(fitted, hurdle, sums);
  return { belief: { prior, posterior: withInterval(estimateAgainst(fitted, sums, hurdle)) } };
}
