import { parseArgs } from 'node:util';
import { addHead, startServer } from '../support/processes';
import { dropDatabases, freshDatabaseUrl } from '../support/scratch-databases';
import { benchClient } from './client';
import { checkAgainstRecount } from './recount';
import { footnotes, HEADINGS, tableRow } from './report';
import { SCENARIOS } from './scenarios';
import { seedDesk, type DeskSize } from './seed';

const FULL = {
  runs: 200,
  sizes: [
    { strategies: 100, trades: 100_000 },
    { strategies: 1000, trades: 100_000 },
    { strategies: 1000, trades: 1_000_000 },
  ],
};
const SMALL = { runs: 20, sizes: [{ strategies: 20, trades: 5000 }] };

async function measure(size: DeskSize, runs: number) {
  const databaseUrl = await freshDatabaseUrl();
  await seedDesk(databaseUrl, size);
  const token = await addHead(databaseUrl);
  const server = await startServer(databaseUrl);
  const send = benchClient(server.url, token);
  const check = async () =>
    checkAgainstRecount(databaseUrl, JSON.parse(await send(200, 'GET', '/api/v1/leaderboard?limit=1000')));
  try {
    await check();
    for (const scenario of SCENARIOS) console.log(tableRow(size, await scenario({ size, databaseUrl, send, runs })));
    await check();
  } finally {
    await server.stop();
  }
}

const { values } = parseArgs({ options: { small: { type: 'boolean' } } });
const { sizes, runs } = values.small ? SMALL : FULL;

console.log(HEADINGS);
for (const size of sizes) await measure(size, runs).finally(dropDatabases);
console.log(`\n${footnotes()}`);
