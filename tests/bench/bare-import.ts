import { createReadStream } from 'node:fs';
import Papa from 'papaparse';
import { bareConnection } from './driver';

type Bare = Awaited<ReturnType<typeof bareConnection>>;

/** One prepared statement a row on SQLite, and one statement of arrays a batch on PostgreSQL. */
function inserter({ sqlite, postgresql }: Bare, table: string, columns: Record<string, string>) {
  const names = Object.keys(columns).map((name) => `"${name}"`);
  const statement = sqlite?.prepare(`INSERT INTO "${table}" (${names}) VALUES (${names.map(() => '?')})`);
  const arrays = Object.values(columns).map((type, index) => `$${index + 1}::${type}[]`);
  return async (rows: unknown[][]) => {
    if (statement) for (const row of rows) statement.run(row);
    else
      await postgresql!.query(
        `INSERT INTO "${table}" (${names}) SELECT * FROM unnest(${arrays})`,
        names.map((_, index) => rows.map((row) => row[index])),
      );
  };
}

const typed = (type: string, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, type]));

/**
 * The least that an import could do: the same parser, tables, indexes and daily tallies, in one transaction.
 * It checks nothing, looks for no duplicates, nets no positions and works out no figures.
 */
export async function bareImport(databaseUrl: string, path: string, strategies: number, isFull: boolean) {
  const db = await bareConnection(databaseUrl);
  await db.run(`BEGIN; INSERT INTO "Change" (id, kind, author, via, at) VALUES (1, 'import', '', '', 0)`);
  const ids = Array.from({ length: strategies }, (_, index) => index + 1);
  await inserter(db, 'Strategy', { ...typed('int', 'id version'), ...typed('text', 'name nameKey currency') })(
    ids.map((id) => [id, 0, `${id}`, `${id}`, 'USD']),
  );
  const details = isFull && {
    ...typed('bigint', 'fees openedAt'),
    ...typed('text', 'symbol side externalId positionId'),
  };
  const insert = inserter(db, 'Entry', {
    ...typed('int', 'id tradeId changeId strategyId'),
    stage: 'text',
    ...typed('bigint', 'closedAt pnl'),
    ...details,
  });

  const days = new Map<
    number,
    { wins: number; losses: number; trades: number; won: number; lost: number; last: number }
  >();
  let id = 0;
  function toEntry([name, closed, amount, fees, symbol, side, opened, externalId]: string[]) {
    const [strategyId, closedAt, pnl] = [
      Number(name.slice('Imported '.length)),
      Date.parse(closed),
      Math.round(1e8 * Number(amount)),
    ];
    const key = strategyId * 100_000 + Math.floor(closedAt / 86_400_000);
    let day = days.get(key);
    if (!day) days.set(key, (day = { wins: 0, losses: 0, trades: 0, won: 0, lost: 0, last: 0 }));
    day.trades++;
    day.last = closedAt;
    if (pnl > 0) [day.wins, day.won] = [day.wins + 1, day.won + pnl];
    if (pnl < 0) [day.losses, day.lost] = [day.losses + 1, day.lost - pnl];
    const entry = [++id, id, 1, strategyId, 'live', closedAt, pnl];
    return isFull
      ? [
          ...entry,
          Math.round(1e8 * Number(fees)),
          Date.parse(opened),
          symbol,
          side,
          externalId,
          `${symbol} ${side} ${opened}`,
        ]
      : entry;
  }

  let rest = '';
  for await (const chunk of createReadStream(path, { encoding: 'utf8', highWaterMark: 512 * 1024 })) {
    const text = rest + chunk;
    rest = text.slice(text.lastIndexOf('\n') + 1);
    const rows = Papa.parse<string[]>(text.slice(0, text.lastIndexOf('\n')), { delimiter: ',', newline: '\n' }).data;
    await insert(rows.slice(id === 0 ? 1 : 0).map(toEntry));
  }

  const counts = 'strategyId day trades unpriced wins losses scratches priced pricedWins pricedLosses';
  const insertDays = inserter(db, 'DayTally', {
    ...typed('int', counts),
    lastClosedAt: 'bigint',
    ...typed('text', 'stage netPnl grossWin grossLoss squaredWins squaredLosses high low fall marks'),
  });
  const keys = [...days.keys()].sort((x, y) => x - y);
  for (let start = 0; start < keys.length; start += 10_000) {
    await insertDays(
      keys.slice(start, start + 10_000).map((key) => {
        const { trades, wins, losses, won, lost, last } = days.get(key)!;
        return [
          Math.floor(key / 100_000),
          key % 100_000,
          trades,
          0,
          wins,
          losses,
          trades - wins - losses,
          trades,
          wins,
          losses,
          last,
          'live',
          // Stand-ins of the right length for the squares and the day's swing.
          ...[won - lost, won, lost, BigInt(won) ** 2n, BigInt(lost) ** 2n, won, -lost, lost].map(String),
          '',
        ];
      }),
    );
  }
  await db.run('COMMIT');
  await db.close();
}
