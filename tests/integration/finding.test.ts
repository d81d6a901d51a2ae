import { beforeEach, describe, expect, test } from 'vitest';
import type { TradeFilters } from '../../lib/contracts/trade-list';
import { seededRandom } from '../../lib/stats/random';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy, correctTrade, logTrade, voidTrade } from '../support/desk';
import { csv, importText } from '../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => void (head = await person('head')));

const find = (query: TradeFilters & { cursor?: string; limit?: number }) => head.call('GET /api/v1/trades', { query });
const totals = (query: TradeFilters) => head.call('GET /api/v1/trades/totals', { query });
const idsFound = async (query: TradeFilters) => (await find(query)).trades.map(({ id }) => id);

describe('a search', () => {
  test('ignores letter case, and takes no character for a wildcard', async () => {
    await addStrategy(head, 'S');
    const notes = ['Up 5% on the ÉTÉ news', 'a_b [x]* c\\d é.', 'Up 55 on axb', 'Позиция'];
    const ids: number[] = [];
    for (const note of notes) ids.push((await logTrade(head, { strategy: 'S', pnl: '1', note })).id);
    const wanted = { '5%': 0, 'the été NEWS': 0, A_B: 1, 'c\\d': 1, '[x]* c\\d É': 1, 'é.': 1, ПОЗИЦ: 3 };
    for (const [search, index] of Object.entries(wanted))
      expect(await idsFound({ search }), search).toEqual([ids[index]]);
    for (const search of ['é?é', 'é*s', 'u%news', "'"]) expect(await idsFound({ search }), search).toEqual([]);
  });

  test('takes a tag with its hash, and still finds a hash in a note', async () => {
    await addStrategy(head, 'S');
    const tagged = await logTrade(head, { strategy: 'S', pnl: '1', tags: ['mistake'] });
    const noted = await logTrade(head, { strategy: 'S', pnl: '1', note: 'A #mistake' });
    await logTrade(head, { strategy: 'S', pnl: '1', note: 'No mistake' });
    expect(await idsFound({ search: '#mistake' })).toEqual([noted.id, tagged.id]);
    expect(await idsFound({ search: '#' })).toEqual([noted.id]);
  });

  test('finds ids, and the note and tags in effect on the current version', async () => {
    await addStrategy(head, 'S');
    const given = { strategy: 'S', pnl: '1', note: 'Early', tags: ['plan'] };
    const trade = await logTrade(head, { ...given, externalId: 'Fill-A', positionId: 'Pos-B' });
    await voidTrade(head, await logTrade(head, given));
    await head.call('POST /api/v1/trades/tags', { body: { ids: [trade.id], add: ['tilt'], remove: ['plan'] } });
    await head.call('POST /api/v1/trades/{id}/note', { params: { id: trade.id }, body: { note: 'Late' } });
    await correctTrade(head, trade, { pnl: '2' });

    for (const query of [
      ...['fill-a', 'POS-', 'late', 'til', '#Tilt', `${trade.id}`].map((search) => ({ search })),
      { tag: '#Tilt' },
    ])
      expect((await find(query)).trades).toMatchObject([{ id: trade.id, pnl: '2', note: 'Late', tags: ['tilt'] }]);
    for (const query of [{ search: 'early' }, { tag: 'plan' }, { tag: 'til' }])
      expect(await idsFound(query)).toEqual([]);
  });
});

test('totals stay exact past 64 bits, and keep currencies apart', async () => {
  await addStrategy(head, 'S');
  await addStrategy(head, 'Y', { currency: 'JPY' });
  for (const pnl of ['89999999999.00000001', '89999999999.00000001', '-0.5'])
    await logTrade(head, { strategy: 'S', pnl, side: 'long' });
  await logTrade(head, { strategy: 'Y', pnl: '-7', side: 'long' });
  await logTrade(head, { strategy: 'Y', outcome: 'win', side: 'long' });
  const expected = { trades: 5, unpriced: 1, netPnl: { JPY: '-7', USD: '179999999997.50000002' } };
  expect([await totals({}), await totals({ side: 'long' })]).toEqual([expected, expected]);
});

test('a trader keeps the days that the Desk page credits to them', async () => {
  const [first, second] = [await person('trader', 'first'), await person('trader', 'second')];
  const strategy = await addStrategy(head, 'S', { ownerId: first.id });
  const old = await logTrade(head, { strategy: 'S', pnl: '10', side: 'long', closedAt: '2024-01-02T12:00Z' });
  await changeStrategy(head, strategy, { ownerId: second.id, pastResults: 'stay', reason: 'Handed on' });
  const recent = await logTrade(head, { strategy: 'S', pnl: '-3', side: 'long' });

  expect([await idsFound({ ownerId: first.id }), await idsFound({ ownerId: second.id })]).toEqual([
    [old.id],
    [recent.id],
  ]);
  const { traders } = await head.call('GET /api/v1/summary', { query: {} });
  expect(traders).toHaveLength(2);
  for (const { ownerId, netPnl } of traders)
    for (const side of [undefined, 'long'] as const)
      expect((await totals({ ownerId: ownerId!, side })).netPnl).toEqual(netPnl);
  expect((await head.send('GET /api/v1/trades', { query: { ownerId: 'stranger' } })).status).toBe(404);
});

/** More trades than one slice or the first try holds, many closing at one instant, and every kind of rare value. */
async function fillDesk() {
  const random = seededRandom(16);
  const oneOf = <T>(...items: T[]) => items[Math.floor(random() * items.length)];
  const trader = await person('trader');
  const small = ['A', 'B', 'C', 'D', 'E', 'F', 'G'];
  for (const name of ['Large', 'Banded', ...small])
    await addStrategy(head, name, {
      scratchBand: name === 'Banded' ? '5' : '0',
      ownerId: small.includes(name) ? trader.id : null,
    });
  const trades = Array.from({ length: 4500 }, (_, index) => ({
    externalId: `x${index}`,
    strategy: random() < 0.8 ? 'Large' : oneOf('Banded', 'Banded', ...small),
    stage: random() < 0.01 ? 'paper' : 'live',
    closedAt: new Date(Date.UTC(2024, 0, 1, 1 + 6 * Math.floor(random() * 400))).toISOString(),
    pnl: Math.floor(random() * 201) - 100,
    symbol: random() < 0.005 ? oneOf('oj', 'OJ') : oneOf('ES', 'NQ'),
    side: oneOf('long', 'short'),
    tags: random() < 0.3 ? oneOf('news', 'late;news', 'late') : '',
  }));
  const rows = trades.map((trade) => Object.values(trade).join());
  await importText(head, csv('external_id,strategy,stage,closed_at,pnl,symbol,side,tags', ...rows), {
    strategy: undefined,
  });
  const retagged = (await find({ side: 'short', to: '2024-01-03' })).trades;
  await head.call('POST /api/v1/trades/tags', {
    body: { ids: retagged.map(({ id }) => id), add: ['news'], remove: ['late'] },
  });
  for (const { externalId } of retagged) trades.find((trade) => trade.externalId === externalId)!.tags = 'news';
  return { trades, ownerId: trader.id, small };
}

test('pages, totals and the export all hold exactly what matches', async () => {
  const { trades, ownerId, small } = await fillDesk();
  type Trade = (typeof trades)[number];
  const band = ({ strategy }: Trade) => (strategy === 'Banded' ? 5 : 0);
  const inFebruary = ({ closedAt }: Trade) => closedAt.startsWith('2024-02');
  const february = { from: '2024-02-01', to: '2024-02-29' };
  const cases: [TradeFilters, (trade: Trade) => boolean][] = [
    [{}, () => true],
    [{ strategy: 'large', ...february }, (trade) => trade.strategy === 'Large' && inFebruary(trade)],
    [{ ownerId }, ({ strategy }) => small.includes(strategy)],
    [{ stage: 'paper' }, ({ stage }) => stage === 'paper'],
    [{ outcome: 'scratch' }, (trade) => Math.abs(trade.pnl) <= band(trade)],
    [{ outcome: 'loss', side: 'long' }, (trade) => trade.pnl < -band(trade) && trade.side === 'long'],
    [{ side: 'short' }, ({ side }) => side === 'short'],
    [{ symbol: 'Oj' }, ({ symbol }) => symbol.toUpperCase() === 'OJ'],
    [{ symbol: 'nq', ...february }, (trade) => trade.symbol === 'NQ' && inFebruary(trade)],
    [{ tag: 'late' }, ({ tags }) => tags.includes('late')],
    [{ tag: 'news' }, ({ tags }) => tags.includes('news')],
    [{ search: 'X12' }, ({ externalId }) => externalId.includes('x12')],
  ];
  for (const [filters, matches] of cases) {
    const expected = trades.filter(matches);
    const listed = [];
    let cursor: string | undefined;
    do {
      const page = await find({ ...filters, cursor, limit: Math.min(Math.ceil(expected.length / 4), 400) });
      listed.push(...page.trades);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);

    const label = JSON.stringify(filters);
    const externalIds = listed.map(({ externalId }) => externalId);
    expect(externalIds.toSorted(), label).toEqual(expected.map(({ externalId }) => externalId).sort());
    const inOrder = listed.toSorted((x, y) => y.closedAt.localeCompare(x.closedAt) || y.id - x.id);
    expect(externalIds, label).toEqual(inOrder.map(({ externalId }) => externalId));
    const net = expected.reduce((sum, { pnl }) => sum + pnl, 0);
    expect(await totals(filters), label).toEqual({ trades: expected.length, unpriced: 0, netPnl: { USD: `${net}` } });
    const file = await (await head.request('GET /api/v1/exports/matching-trades.csv', { query: filters })).text();
    expect(file.match(/\bx\d+/g), label).toEqual(externalIds);
  }
});
