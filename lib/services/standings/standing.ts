import type { Standing, StandingQuery } from '../../contracts/standings';
import type { Period } from '../../domain/period';
import type { Stage } from '../../domain/trade';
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
