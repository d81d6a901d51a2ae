import { expect } from 'vitest';
import type { TradeView } from '../../lib/contracts/trades';
import { seededRandom, shuffled } from '../../lib/stats/random';
import type { Caller } from '../support/api';
import { addStrategy } from '../support/desk';
import { csv, importText } from '../support/import';
import { hasUndecidablePosition, lastCloseOf, type ModelTrade, type Rules } from './ledger-model';

// Four days across the night when New York's clocks go forward.
const FIRST_CLOSE = Date.parse('2025-03-07T00:00:00Z');
const QUARTER_HOURS = 4 * 96;
const ZONES = ['UTC', 'America/New_York', 'Asia/Kolkata', 'Pacific/Auckland'];

type Held = ModelTrade & Pick<TradeView, 'id' | 'revision'>;

const decimal = (cents: number) => (cents / 100).toFixed(2);

function factsOf({ cents, outcome, closedAt, positionId }: ModelTrade) {
  const result = cents === null ? { outcome } : { pnl: decimal(cents) };
  return { ...result, closedAt: new Date(closedAt).toISOString(), positionId };
}

/** Makes random changes through the API, and the same changes to a plain list of trades. */
export async function randomDesk(head: Caller, seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <T>(items: T[]) => items[below(items.length)];
  const names = new Map<number, string>();
  for (const name of ['Carry', 'Pairs']) names.set((await addStrategy(head, name)).id, name);
  const trades: Held[] = [];
  const imports: { id: number; held: Held[] }[] = [];
  let rowsImported = 0;
  const rules: Rules = { timeZone: 'UTC', bands: new Map() };

  const anyRecord = () => ({ strategyId: pick([...names.keys()]), stage: pick(['live', 'live', 'paper']) });
  const placeOf = ({ strategyId, stage }: ModelTrade) => ({ strategy: names.get(strategyId), stage });
  const anyFacts = () => ({
    ...(random() < 0.2
      ? { cents: null, outcome: pick(['win', 'loss', 'scratch']) }
      : { cents: pick([0, 100, -100, below(601) - 300, below(601) - 300]), outcome: null }),
    // Often an instant that is taken already, or the latest one, where a day's swing is carried on and not recounted.
    closedAt: pick([
      ...Array(2).fill(FIRST_CLOSE + below(QUARTER_HOURS) * 900_000),
      pick(trades)?.closedAt ?? FIRST_CLOSE,
      Math.max(FIRST_CLOSE, lastCloseOf(trades)) + below(2) * 900_000,
    ]),
    positionId: pick([null, null, 'P1', 'P2', 'P3']),
  });

  async function log() {
    const trade = { ...anyRecord(), ...anyFacts() };
    const refused = hasUndecidablePosition([...trades, trade]);
    const { status, body } = await head.send('POST /api/v1/trades', { body: { ...placeOf(trade), ...factsOf(trade) } });
    expect(status).toBe(refused ? 400 : 201);
    if (!refused) trades.push({ ...trade, id: body.id, revision: body.revision });
  }

  async function replace(kind: 'correct' | 'move') {
    const index = below(trades.length);
    const old = trades[index];
    const next = { ...old, ...(kind === 'move' ? anyRecord() : anyFacts()) };
    const refused = JSON.stringify(next) === JSON.stringify(old) || hasUndecidablePosition(trades.with(index, next));
    const { status, body } = await head.send(`POST /api/v1/trades/{id}/${kind}`, {
      params: { id: old.id },
      body: { revision: old.revision, reason: 'Mistyped', ...(kind === 'move' ? placeOf(next) : factsOf(next)) },
    });
    expect(status).toBe(refused ? 400 : 200);
    if (!refused) trades[index] = { ...next, revision: body.current.revision };
  }

  async function voidOne() {
    const [{ id, revision }] = trades.splice(below(trades.length), 1);
    await head.call('POST /api/v1/trades/{id}/void', { params: { id }, body: { revision, reason: 'Never filled' } });
  }

  /** Imports a few trades in no order. */
  async function bringIn() {
    const record = anyRecord();
    const fresh = Array.from({ length: 2 + below(4) }, () => ({
      ...record,
      ...anyFacts(),
      cents: below(601) - 300,
      outcome: null,
      positionId: null,
      externalId: `row${rowsImported++}`,
    }));
    fresh[1].closedAt = fresh[0].closedAt;
    const rows = shuffled(fresh, random).map((trade) =>
      [factsOf(trade).closedAt, decimal(trade.cents), trade.externalId].join(),
    );
    const report = await importText(head, csv('closed_at,pnl,external_id', ...rows), {
      ...placeOf(fresh[0]),
      lookAlikes: 'add',
    });
    const listed = await head.call('GET /api/v1/strategies/{id}/trades', {
      params: { id: record.strategyId },
      query: { stage: record.stage, limit: 1000 },
    });
    const held = fresh.map((trade) => {
      const { id, revision } = listed.trades.find(({ externalId }) => externalId === trade.externalId)!;
      return { ...trade, id, revision };
    });
    trades.push(...held);
    imports.push({ id: report.id!, held });
  }

  /** Undoes an import whose trades are as it left them. */
  async function undo() {
    const intact = imports.find(({ held }) => held.every((trade) => trades.includes(trade)));
    if (!intact) return bringIn();
    await head.call('POST /api/v1/imports/{id}/undo', { params: { id: intact.id }, body: {} });
    for (const trade of intact.held) trades.splice(trades.indexOf(trade), 1);
  }

  async function changeRules() {
    if (random() < 0.5) return head.call('PATCH /api/v1/desk', { body: { timeZone: (rules.timeZone = pick(ZONES)) } });
    const [id, band] = [anyRecord().strategyId, pick([0, 50, 100])];
    rules.bands.set(id, band);
    return head.call('PATCH /api/v1/strategies/{id}', { params: { id }, body: { scratchBand: decimal(band) } });
  }

  const [correct, move] = [() => replace('correct'), () => replace('move')];
  const steps = [log, log, log, log, log, correct, correct, move, move, voidOne, changeRules, bringIn, bringIn, undo];
  return { trades, rules, voidOne, step: () => (trades.length === 0 ? log() : pick<() => unknown>(steps)()) };
}
