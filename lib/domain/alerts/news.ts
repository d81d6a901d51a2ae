import { DECISIVE_EVIDENCE } from '../../stats/thresholds';
import type { Judgement } from '../judging/verdict';
import { calendarOf } from '../time/calendar';
import type { Flag } from '../wording/flag-words';
import { ALERT_TYPES, type AlertType } from './alert-types';
import * as words from './alert-words';
import type { Raised, Seen, Sighting } from './sighting';

/** How long before something that comes and goes is announced again. */
const HOLD_DAYS = 7;
const LASTING: readonly Flag[] = ['traded-while-stopped', 'past-drawdown-limit', 'worse-than-declared', 'decaying'];

export interface News {
  alerts: Raised[];
  seen: Seen;
}

/** Evidence within a factor of two of the bar can cross it every day. */
function isBorderline({ evidence }: Judgement): boolean {
  const leading = evidence ? Math.max(evidence.for, evidence.against) : 0;
  return leading > DECISIVE_EVIDENCE / 2 && leading < DECISIVE_EVIDENCE * 2;
}

function isFall(subject: string): boolean {
  return subject.startsWith('past-drawdown-limit');
}

/** Compares one record with what people know of it. What is held back stays unknown, and so is told later if it lasts. */
class Comparison implements News {
  readonly alerts: Raised[] = [];
  readonly seen: Seen;

  constructor(
    private readonly was: Seen,
    private readonly now: Sighting,
  ) {
    const isFallUndone = now.wasAmended && !now.flags.includes('past-drawdown-limit');
    const announced = Object.entries(was.announced).filter(
      ([subject, day]) => now.today - day < HOLD_DAYS && !(isFallUndone && isFall(subject)),
    );
    const flags = was.flags.filter((flag) => now.flags.includes(flag));
    const { verdict } = was;
    this.seen = { verdict, flags, announced: Object.fromEntries(announced), days: {}, timeZone: now.timeZone };

    const { 'outsized-loss': outsized, 'traded-while-stopped': traded, 'past-drawdown-limit': drawdown } = now.causes;
    this.#onceADay('traded-while-stopped', traded ? [traded] : [], words.tradedWhileStopped);
    this.#onceADay(
      'outsized-loss',
      outsized ? [{ ...outsized, amount: outsized.amount ?? 0n }] : [],
      words.outsizedLoss,
    );
    this.#onceADay('worse-than-declared', now.badDays, words.worseThanDeclared);
    // A recent day's own alert speaks for its flag. An old day that is found late has only the flag's.
    this.#lasting('worse-than-declared', now.badDays.length > 0 ? null : words.worseThanDeclared);
    if (traded)
      this.#lasting(
        'traded-while-stopped',
        this.#isRecent(traded.at) ? null : () => words.tradedWhileStopped(now, traded),
      );
    const fall = drawdown && `${now.strategy.drawdownLimit}:${calendarOf(now.timeZone).dayOf(drawdown.at)}`;
    this.#lasting('past-drawdown-limit', words.pastDrawdownLimit, `past-drawdown-limit:${fall}`);
    this.#dip();
    this.#lasting('decaying', words.decaying);
    this.#verdict();
    if (now.hasFallenSilent) this.alerts.push(words.goneQuiet(now));
  }

  #isRecent(at: number): boolean {
    return calendarOf(this.now.timeZone).dayOf(at) >= this.now.newsFrom;
  }

  #onceADay<Found extends { at: number }>(
    type: AlertType,
    found: readonly Found[],
    tell: (now: Sighting, found: Found) => Raised,
  ): void {
    const { was, now } = this;
    const calendar = calendarOf(now.timeZone);
    const stands = (at: number): boolean =>
      !now.wasAmended || found.some((each) => calendar.dayOf(each.at) === calendar.dayOf(at));
    const known = (was.days[type] ?? []).filter((at) => this.#isRecent(at) && stands(at));
    // A new time zone may move a known day's last close into the next day.
    const knownThrough = was.timeZone === now.timeZone ? 0 : Math.max(0, ...known);
    for (const each of found) {
      if (!this.#isRecent(each.at) || known.some((at) => calendar.dayOf(at) === calendar.dayOf(each.at))) continue;
      known.push(each.at);
      if (each.at > knownThrough) this.alerts.push(tell(now, each));
    }
    if (known.length > 0) this.seen.days[type] = known;
  }

  #lasting(flag: Flag, tell: ((now: Sighting) => Raised) | null, subject: string = flag): void {
    if (!this.now.flags.includes(flag) || this.seen.flags.includes(flag)) return;
    if (!tell || this.#announce(subject, HOLD_DAYS, tell(this.now))) this.seen.flags.push(flag);
  }

  /** A fall that began and ended between two looks, as it can within one batch. */
  #dip(): void {
    const { was, now, seen } = this;
    const [{ maxDrawdown }, limit] = [now.record.history, now.strategy.drawdownLimit];
    if (limit === null || maxDrawdown <= limit) return;
    seen.deepest = String(maxDrawdown);
    const isKnown = was.flags.includes('past-drawdown-limit') || Object.keys(seen.announced).some(isFall);
    if (now.hasDipped && !isKnown) this.#announce('past-drawdown-limit', HOLD_DAYS, words.pastDrawdownLimit(now));
  }

  #verdict(): void {
    const { judgement } = this.now;
    if (judgement.verdict === this.was.verdict) return;
    const alert = words.verdictChanged(this.now, this.was.verdict);
    if (this.#announce(judgement.verdict, isBorderline(judgement) ? HOLD_DAYS : 1, alert))
      this.seen.verdict = judgement.verdict;
  }

  #announce(subject: string, holdDays: number, alert: Raised): boolean {
    const { today, record, newsFrom } = this.now;
    if (today - (this.seen.announced[subject] ?? -Infinity) < holdDays) return false;
    this.seen.announced[subject] = today;
    this.alerts.push({ ...alert, isBackdated: record.history.lastDay < newsFrom });
    return true;
  }
}

function knowing(now: Sighting, verdict: Seen['verdict'], lasting: readonly Flag[]): Seen {
  const flags = now.flags.filter((flag) => lasting.includes(flag));
  return { verdict, flags, announced: {}, days: {}, timeZone: now.timeZone };
}

/** Takes all that is true of a record as already known. */
export function asPast(now: Sighting): News {
  return { alerts: [], seen: new Comparison(knowing(now, now.judgement.verdict, LASTING), now).seen };
}

/** A day that was announced is not news under another name. A verdict or a limit is the heir's own, and may be. */
function inheriting(heir: Seen, merged: Seen): Seen {
  const days = { ...heir.days };
  for (const type of ALERT_TYPES) days[type] = [...(days[type] ?? []), ...(merged.days[type] ?? [])];
  const flags = new Set([...heir.flags, ...merged.flags.filter((flag) => flag === 'worse-than-declared')]);
  return { ...heir, days, flags: [...flags] };
}

/**
 * The alerts that a live record calls for. `was` is undefined for one that has only now had its first trades. `merged`
 * is what was known of the records that have just been merged into it.
 */
export function newsOf(was: Seen | undefined, now: Sighting, merged: readonly Seen[]): News {
  if (was) return new Comparison(merged.reduce(inheriting, was), now);
  if (now.record.history.lastDay < now.newsFrom) return asPast(now);
  // A history that runs up to now has news only in its recent days, and in a verdict that says something.
  const verdict = now.judgement.verdict === 'unproven' ? 'unproven' : 'too-early';
  return new Comparison(merged.reduce(inheriting, knowing(now, verdict, ['worse-than-declared'])), now);
}
