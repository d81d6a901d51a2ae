import type { Screening, ScreeningQuery } from '../../contracts/workbench';
import { screen, tolerableInLast } from '../../stats/screening';
import { getDesk } from '../desk/desk';

export async function getScreening(query: ScreeningQuery): Promise<Screening> {
  const baseRate = query.baseRate ?? (await getDesk()).baseRate;
  const checks = screen(
    baseRate,
    query.checks.map(([passesReal, passesFake]) => ({ passesReal, passesFake })),
  );
  return {
    baseRate,
    pReal: checks.at(-1)?.pReal ?? null,
    checks,
    tolerableFakeRate: tolerableInLast(baseRate, checks, query.confidence),
  };
}
