import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addRecord } from '../support/desk';
import { runFromSource } from '../support/processes';

useFreshDesk();

const near = (value: number) => expect.closeTo(value, 4);

const LEADERBOARD = {
  total: 1,
  strategies: [
    {
      name: 'Breakout',
      rank: 1,
      wins: 110,
      losses: 90,
      scratches: 0,
      netPnl: '20',
      flat: { mean: near(0.5495), low: near(0.4807), high: near(0.6174), pEdge: near(0.9209) },
      sceptical: { mean: near(0.5333), pEdge: near(0.8763) },
    },
  ],
};

describe('110 wins in 200', () => {
  it('reads as the method says through the API', async () => {
    const trader = await person('trader');
    await addRecord(trader, 'Breakout', 110, 90);
    expect(await trader.call('GET /api/v1/leaderboard')).toMatchObject(LEADERBOARD);
  });

  it('reads the same on the command line, as JSON and as a table', async () => {
    await addRecord(await person('trader'), 'Breakout', 110, 90);
    const { url } = database();
    const [json, table] = await Promise.all([runFromSource(url, 'rank', '--json'), runFromSource(url, 'rank')]);
    expect(json.code).toBe(0);
    expect(JSON.parse(json.stdout)).toMatchObject(LEADERBOARD);
    expect(table.stdout).toMatch(/Breakout +110-90-0 +55\.0% +53\.3% .* 87\.6% +92\.1% /);
  });
});
