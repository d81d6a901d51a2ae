import { randomUUID } from 'node:crypto';
import type { Queries } from '../../db/database';
import { insertRows, rowsOf, selectMatching } from '../../db/sql';
import { summaryOf } from '../../domain/alerts/alert-words';
import { toSend } from '../../domain/alerts/bursts';
import type { Raised } from '../../domain/alerts/sighting';
import { HOUR_MS } from '../../domain/time/calendar';
import { enqueueAlerts } from '../delivery/enqueue';

const COLUMNS = ['event', 'uid', 'type', 'strategyId', 'text', 'data', 'at'] as const;

async function notYetStored(db: Queries, raised: readonly Raised[]): Promise<Raised[]> {
  const keys = rowsOf('Alert', ['event'], raised);
  const stored = new Set((await selectMatching<{ event: string }>(db, keys, 't."event"')).map(({ event }) => event));
  return raised.filter(({ event }) => !stored.has(event));
}

/** Stores every alert for the app, and queues the messages that tell of them. Call it under the write lock. */
export async function storeAlerts(db: Queries, raised: readonly Raised[]): Promise<void> {
  const at = Date.now();
  const alerts = (await notYetStored(db, raised)).map((alert) => ({ ...alert, uid: randomUUID(), at }));
  const { singly, summarised } = toSend(alerts, await db.alert.count({ where: { at: { gt: at - HOUR_MS } } }));
  const rows = alerts.map((alert) => ({
    ...alert,
    strategyId: alert.data.strategyId,
    data: JSON.stringify(alert.data),
  }));
  await insertRows(db, rowsOf('Alert', COLUMNS, rows));

  const data = { strategy: null, summarises: summarised.length };
  const summary = { uid: randomUUID(), type: 'summary', text: summaryOf(summarised), data, at };
  await enqueueAlerts(db, summarised.length > 0 ? [...singly, summary] : singly);
}
