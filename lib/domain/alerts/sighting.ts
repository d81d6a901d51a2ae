import type { Causes } from '../judging/flags';
import type { Judgement } from '../judging/verdict';
import type { Strategy } from '../ledger/strategy';
import type { Money } from '../money/money';
import type { Summary } from '../tallies/history';
import type { Day } from '../time/calendar';
import type { Flag } from '../wording/flag-words';
import type { Verdict } from '../wording/verdict-words';
import type { AlertType } from './alert-types';

/** A day this long before the previous look is history, and no longer news. */
export const NEWS_DAYS = 7;

export interface LosingDay {
  /** Its last close. */
  at: number;
  amount: Money;
}

/** What is true of a live record now. */
export interface Sighting {
  strategy: Pick<Strategy, 'id' | 'name' | 'currency' | 'status' | 'worstDay' | 'drawdownLimit'>;
  record: Summary;
  judgement: Judgement;
  flags: readonly Flag[];
  causes: Causes;
  /** The recent days that lost more than the declared worst day. */
  badDays: readonly LosingDay[];
  /** It has gone quiet because days have passed since the previous look, and not because of something written. */
  hasFallenSilent: boolean;
  /** In a recent day it fell past its limit, and further than was seen before, and it has come back since. */
  hasDipped: boolean;
  /** A trade has lately been corrected, moved or voided, so what was announced may never have happened. */
  wasAmended: boolean;
  timeZone: string;
  today: Day;
  /** The earliest day that is still news. */
  newsFrom: Day;
}

/** What people already know of a live record. Stored as JSON. */
export interface Seen {
  verdict: Verdict;
  /** The lasting flags that are raised and need no further alert. */
  flags: Flag[];
  /** When each verdict or lasting flag was last announced, if lately. */
  announced: Record<string, Day>;
  /** A moment in each recent day that needs no further alert. Unlike a date, it survives a change of time zone. */
  days: Partial<Record<AlertType, number[]>>;
  /** Its deepest drawdown, where that is past its limit. */
  deepest?: string;
  timeZone: string;
}

/** An alert that has yet to be stored. */
export interface Raised {
  /** The same whichever process notices it. */
  event: string;
  type: AlertType;
  text: string;
  data: { strategy: string; strategyId: number } & Record<string, string | number | null>;
  /** It follows from trades that are no longer news. */
  isBackdated?: boolean;
}
