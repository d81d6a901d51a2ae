import { toDecimal, type Money } from '../money/money';
import { calendarOf, dayToIso, timeToIso } from '../time/calendar';
import { formatAmount, formatCount, formatList, plural } from '../wording/format';
import { formatDate, formatMoment } from '../wording/format-time';
import { explainVerdict, labelOf, VERDICT_LABELS, type Verdict } from '../wording/verdict-words';
import { ALERT_LABELS, type AlertType } from './alert-types';
import type { LosingDay, Raised, Sighting } from './sighting';

type Named = Pick<Sighting['strategy'], 'id' | 'name'>;

/** `key` tells this event from the strategy's others of the type. `said` follows the strategy's name. */
function alertOn({ id, name }: Named, type: AlertType, key: string | number, said: string, figures = {}): Raised {
  const data = { strategy: name, strategyId: id, ...figures };
  return { event: `${type}:${id}:${key}`, type, text: `${name} ${said}`, data };
}

function inCurrency(amount: Money, { strategy }: Sighting): string {
  return `${formatAmount(toDecimal(amount))} ${strategy.currency}`;
}

function dateOf(at: number, { timeZone }: Sighting): string {
  return dayToIso(calendarOf(timeZone).dayOf(at));
}

export function verdictChanged(now: Sighting, from: Verdict): Raised {
  const { strategy, judgement, record, today } = now;
  const { verdict: to, evidence } = judgement;
  const weighed = { evidenceFor: evidence?.for ?? null, evidenceAgainst: evidence?.against ?? null };
  const why = explainVerdict({ ...judgement, ...weighed, trades: record.trades, unpriced: record.unpriced });
  const said = `has gone from ${VERDICT_LABELS[from]} to ${labelOf(judgement)}. ${why}`;
  return alertOn(strategy, 'verdict-changed', `${to}:${today}`, said, { from, to, ...weighed });
}

export function outsizedLoss(now: Sighting, { at, amount }: LosingDay): Raised {
  const date = dateOf(at, now);
  const said = `lost ${inCurrency(amount, now)} on ${formatDate(date)}: its worst day so far, and over four times what it usually makes or loses.`;
  const figures = { date, loss: toDecimal(amount), currency: now.strategy.currency };
  return alertOn(now.strategy, 'outsized-loss', `${date}:${amount}`, said, figures);
}

/** Without a day, it speaks of the record's worst. */
export function worseThanDeclared(now: Sighting, day?: LosingDay): Raised {
  const { strategy, record, today } = now;
  const [loss, declared] = [day?.amount ?? record.history.worstDay, strategy.worstDay ?? 0n];
  const date = day ? dateOf(day.at, now) : null;
  const said = `lost ${inCurrency(loss, now)} on ${date ? formatDate(date) : 'an earlier day'}, more than its declared worst day of ${inCurrency(declared, now)}.`;
  const figures = { date, loss: toDecimal(loss), worstDay: toDecimal(declared), currency: strategy.currency };
  return alertOn(strategy, 'worse-than-declared', date ? `${date}:${loss}` : `before:${today}`, said, figures);
}

export function pastDrawdownLimit(now: Sighting): Raised {
  const { strategy, record, today, hasDipped } = now;
  const [drawdown, limit] = [record.history[hasDipped ? 'maxDrawdown' : 'drawdown'], strategy.drawdownLimit ?? 0n];
  const fall = `${inCurrency(drawdown, now)} below its peak, past its drawdown limit of ${inCurrency(limit, now)}`;
  const said = hasDipped ? `fell ${fall}, and has since come back within it.` : `is ${fall}.`;
  const figures = { drawdown: toDecimal(drawdown), drawdownLimit: toDecimal(limit), currency: strategy.currency };
  return alertOn(strategy, 'past-drawdown-limit', `${limit}:${today}:${drawdown}`, said, figures);
}

export function tradedWhileStopped(now: Sighting, { at }: { at: number }): Raised {
  const { strategy, timeZone } = now;
  const openedAt = timeToIso(at);
  const said = `is ${strategy.status}, yet it traded on ${formatMoment(openedAt, timeZone)}.`;
  return alertOn(strategy, 'traded-while-stopped', dateOf(at, now), said, { status: strategy.status, openedAt });
}

export function decaying({ strategy, record: { wins, losses }, today }: Sighting): Raised {
  const said = `may be decaying: after ${plural(wins, 'win')} and ${plural(losses, 'loss', 'losses')}, its recent hit rate has run well below its earlier one. This is sometimes luck.`;
  return alertOn(strategy, 'decaying', today, said, { wins, losses });
}

export function goneQuiet({ strategy, record: { history }, today }: Sighting): Raised {
  const days = today - history.lastDay;
  const said = `has had no trade for ${plural(days, 'day')}, since ${formatDate(dayToIso(history.lastDay))}. Results may be missing.`;
  const figures = { days, lastTradeAt: timeToIso(history.lastClosedAt) };
  return alertOn(strategy, 'gone-quiet', history.lastClosedAt, said, figures);
}

export function lossesTurned(
  strategy: Named,
  losses: number,
  { id, author, reason }: { id: number; author: string; reason: string | null },
): Raised {
  const turned = losses === 1 ? 'a loss turned into a win' : `${formatCount(losses)} losses turned into wins`;
  const said = `had ${turned} by ${author}.${reason ? ` Reason: ${reason}` : ''}`;
  return alertOn(strategy, 'loss-turned-win', id, said, { losses, author, reason });
}

/** Stands for alerts that are too many to send one by one. */
export function summaryOf(alerts: readonly Raised[]): string {
  const counts = new Map<AlertType, number>();
  for (const { type } of alerts) counts.set(type, (counts.get(type) ?? 0) + 1);
  const kinds = [...counts].map(([type, count]) => `${ALERT_LABELS[type].toLowerCase()} (${formatCount(count)})`);
  return `${plural(alerts.length, 'more alert')} came at once: ${formatList(kinds)}. They are on the Alerts page.`;
}
