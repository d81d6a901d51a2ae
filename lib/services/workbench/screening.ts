import type { Screening, ScreeningQuery } from '../../contracts/workbench';
import { screen, tolerableFakeRate } from '../../stats/screening';
import { getDesk } from '../desk';

export async function getScreening(query: ScreeningQuery): Promise<Screening> {
  const baseRate = query.baseRate ?? (await getDesk()).baseRate;
  const checks = screen(
    baseRate,
    query.checks.map(([passesReal, passesFake]) => ({ passesReal, passesFake })),
  );
  const last = checks.at(-1);
  const goingIn = checks.length > 1 ? checks.at(-2)?.pReal : baseRate;
  const tolerable =
    last && goingIn && last.passesReal > 0 ? tolerableFakeRate(goingIn, last.passesReal, query.confidence) : null;
  return { baseRate, pReal: last?.pReal ?? null, checks, tolerableFakeRate: tolerable };
}
