import { readFileSync } from 'node:fs';
import { openDatabase } from '../../lib/db/connection/open';
import { database } from '../../lib/db/database';
import { lossesTurned } from '../../lib/domain/alerts/alert-words';
import { lookout } from '../../lib/services/alerts/lookout';
import { storeAlerts } from '../../lib/services/alerts/store-alerts';
import { storeDeliveries } from '../../lib/services/delivery/enqueue';
import { person, welcome } from './api';
import { addStrategy, logTrade } from './desk';

export const MODELS = [...readFileSync('prisma/schema.prisma', 'utf8').matchAll(/^model (\w+)/gm)].map(
  ([, name]) => name,
);

/** Puts a row in every table of the open desk, with the values that are easiest to damage in a copy. */
export async function fillDesk() {
  const head = await person('head');
  const trader = await person('trader');
  const browser = await welcome(head);
  await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Asia/Kolkata', baseRate: 0.1 + 0.2 } });
  const strategy = 'Café "東京" \\ 📈';
  await addStrategy(head, strategy, { ownerId: trader.id, breakEven: 1 / 3, worstDay: '500' });

  const note = "two\nlines, a \ttab, 'quotes' and null";
  const body = { strategy, pnl: '9999999999.99999999', note, externalId: '007', symbol: '1e3' };
  await head.call('POST /api/v1/trades', { body, headers: { 'idempotency-key': 'kept' } });
  const { id, revision } = await logTrade(trader, { strategy, outcome: 'loss', closedAt: '2024-02-29T23:59:59.999Z' });
  await head.call('POST /api/v1/trades/{id}/correct', {
    params: { id },
    body: { revision, pnl: '-0.00000001', reason: 'Priced' },
  });
  await head.call('POST /api/v1/trades/tags', { body: { ids: [id], add: ['東京', '007'] } });
  const query = { strategy, mapping: JSON.stringify({ Quand: 'closed_at', Combien: 'pnl' }) };
  await head.call('POST /api/v1/imports', { query, raw: 'Quand,Combien\n2024-03-01T10:00:00Z,12.5\n' });
  const fills = ['2024-03-04T10:00:00Z,MESH4,Buy,2,5100.25', '2024-03-04T11:00:00Z,MESH4,Sell,1,5101'];
  await head.call('POST /api/v1/imports', {
    query: { strategy, heldBefore: JSON.stringify({ MESH4: '0' }) },
    raw: ['Time,Symbol,Side,Quantity,Price', ...fills].join('\n'),
  });

  for (const status of ['retired', 'active'] as const) {
    await head.call('PATCH /api/v1/strategies/{id}', { params: { id: 1 }, body: { status, reason: 'Reviewed' } });
  }
  await head.call('POST /api/v1/rates', { body: { currency: 'IDR', date: '2024-01-01', rate: '0.000061234567891' } });
  await head.call('POST /api/v1/families', { body: { name: 'Cafés', ids: [1], tried: 3 } });
  const marker = { date: '2024-03-01', reason: 'Wider stops' };
  await head.call('POST /api/v1/strategies/{id}/markers', { params: { id: 1 }, body: marker });
  await head.call('POST /api/v1/reviews', { body: { title: 'March' } });
  const prices = 'Date,Close\n2024-02-29,0.1\n2024-03-01,5137.08\n';
  const series = await trader.call('POST /api/v1/series/files', { query: { name: strategy }, raw: prices });
  await head.call('POST /api/v1/series/{id}/benchmark', { params: { id: series.id } });

  await lookout().look();
  await browser.call('PUT /api/v1/email-choice', {
    body: { alerts: ['decaying'], strategies: 'own', digest: 'weekly' },
  });
  await database().write(async ({ db }) => {
    await storeAlerts(db, [lossesTurned({ id: 1, name: strategy }, 1, { id: 1, author: head.name, reason: note })]);
    const message = { subject: strategy, text: note, html: note };
    await storeDeliveries(db, [{ messageId: 'sent', receiver: head.id, message }]);
    // A restore gives up any message that is still waiting.
    await db.delivery.updateMany({ data: { tries: 1, dueAt: null, sentAt: Date.now() } });
  });

  await head.call('DELETE /api/v1/tokens/{id}', { params: { id: trader.tokenId } });
  await head.call('PATCH /api/v1/users/{id}', { params: { id: trader.id }, body: { disabled: true } });
  await person('viewer');
  return { head, strategy, body };
}

type Tables = Record<string, Record<string, unknown>[]>;

/** Every row of every model, in an order that is the same on both engines. */
export async function tablesOf(url: string) {
  const opened = await openDatabase(url);
  const textOf = (row: object) => Object.values(row).join();
  const tables: Tables = {};
  for (const model of MODELS) {
    const { read } = ['Session', 'SignInAttempts'].includes(model) ? opened.signIns : opened;
    const delegates = read as unknown as Record<string, { findMany(): Promise<Tables[string]> }>;
    const rows = await delegates[model[0].toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows.sort((x, y) => (textOf(x) < textOf(y) ? -1 : 1));
  }
  await opened.close();
  return tables;
}
