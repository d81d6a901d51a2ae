import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DAY_MS, timeToIso } from '../../lib/domain/time/calendar';
import { apiClient, edgebook, scratchFolder } from '../support/processes';
import { openDesk, serve } from './desk';

it('two instances raise one alert for each bad day that the command line imports, even while they are down', async () => {
  const { url, token, server, api } = await openDesk();
  await api('POST', '/strategies', { name: 'Carry', worstDay: '100' });
  const file = join(scratchFolder(), 'trades.csv');
  async function importLoss(pnl: string, daysAgo: number) {
    writeFileSync(file, `strategy,closed_at,pnl\nCarry,${timeToIso(Date.now() - daysAgo * DAY_MS)},${pnl}\n`);
    await edgebook(url, ['import', file]);
  }

  await server.stop();
  await importLoss('-300', 2);
  const [first] = await Promise.all([serve(url), serve(url)]);
  const losses = async () =>
    (await apiClient(first.url, token)('GET', '/alerts')).alerts.map(
      ({ data }: { data: { loss: string } }) => data.loss,
    );
  await expect.poll(losses).toEqual(['300']);
  await importLoss('-200', 0);
  await expect.poll(losses).toEqual(['200', '300']);
});
