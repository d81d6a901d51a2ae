import type { ColumnRole, TradeRole } from '../../domain/import';
import { spelling, type Column } from '../header';
import { splitZone } from '../values/heading-zones';
import { splitUnit } from '../values/units';

const PNL = '(pnl|pl|pandl|profitloss|profitandloss|gainloss)';
/** A date that does not say whether it is the entry's or the exit's. */
export const BARE_DATE = '(trade)?date|datum|fecha';

/**
 * For each role, patterns for a heading's `spelling`, most reliable first. Only the first pattern that matches is used.
 */
const PATTERNS: Record<Exclude<TradeRole, 'ignore'>, readonly string[]> = {
  strategy: ['strategy(name)?', 'setup|system|playbook'],
  closed_at: [
    'closed(at|on)',
    '(closed?|closing|exit|exited)(at|date|datetime|timestamp)|date(closed|exit)',
    '(position)?(closed?|closing|exit)time|timeclosed',
    'datetime|dateandtime|timestamp',
    BARE_DATE,
    'closed|time',
  ],
  close_clock: ['(closed?|closing|exit)time|time(closed|out)'],
  opened_at: [
    'opened(at|on)',
    '(open|opening|entry|entered)(at|date|datetime|timestamp)|dateopened',
    '(position)?(open|opened|opening|entry)time|opened',
  ],
  open_clock: ['(open|opened|opening|entry)time|time(opened|in)'],
  pnl: [
    `net(reali[sz]ed)?(${PNL}|profit|result)|(${PNL}|profit)net`,
    'net',
    `(reali[sz]ed|closed|closing|trade)?${PNL}(amount|value)?`,
    '(reali[sz]ed)?profit|gain',
  ],
  gross_pnl: [`gross(${PNL}|profit|result)?|(${PNL}|profit)gross`],
  outcome: ['outcome', 'result|winloss|wl|winorloss'],
  fees: [
    'total(fees|costs|charges)',
    '(exchange|clearing|broker|trading)?fees?|commissions?|comm|costs|charges|commissionsandfees|commfee',
  ],
  signed_fees: ['swaps?|rebates?'],
  currency: [
    `currency(result|profit|${PNL})|((reali[sz]ed)?${PNL}|profit)(currency|ccy)`,
    'currency|ccy',
    '(account|settlement)(currency|ccy)|currency(iso)?code',
    'asset',
  ],
  stage: ['stage'],
  symbol: ['symbol', 'ticker|instrument|pair|contract|market|asset', 'currency(pair)?'],
  side: [
    'side',
    'direction|longshort|buysell',
    '(trade)?type',
    '(open(ing)?|entry|trade|position)(side|direction)|sideofmarket',
  ],
  position_id: ['positionid'],
  // A bare "id" or "#" is left out. It may be a row number, which another export would give to another trade.
  external_id: ['externalid', 'ticket'],
  note: ['notes?', 'comments?|remarks?'],
  tags: ['tags', '(trade|custom|entry|setup)?tags?|hashtags?|labels?'],
  // A mistake is named once the result is known.
  later_tags: ['latertags', 'mistakes?(tags?)?'],
  removed_tags: ['removedtags'],
  status: ['status|state'],
  running_total: [`(cum|cumulative|running)(net)?(${PNL}|profit|total)`],
};

export const SYNONYMS = Object.entries(PATTERNS).map(([role, patterns]) => ({
  role: role as ColumnRole,
  patterns: patterns.map((pattern) => new RegExp(`^(${pattern})$`)),
}));

/** Roles whose columns are added together. */
export const SUMMED_ROLES: readonly ColumnRole[] = ['fees', 'signed_fees'];

/** Suggested only for columns that nothing else wants, which are then checked as any spare column is. */
export const TAG_ROLES: readonly ColumnRole[] = ['tags', 'later_tags', 'removed_tags'];

/** The roles among these that only one column can have. */
export function takenBy(roles: Iterable<ColumnRole>): ColumnRole[] {
  return [...roles].filter((role) => role !== 'ignore' && !SUMMED_ROLES.includes(role));
}

/** A column's heading without its currency or zone, in the spelling that the patterns are tested against. */
export function nameOf(column: Column): string {
  return spelling(splitZone(splitUnit(column.name).name).name);
}
