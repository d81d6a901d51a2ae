import type { Outcome, Side, Stage } from '../../domain/ledger/trade';
import { spelling } from '../header';

const MAX_REMEMBERED = 1000;
const CASH = 'deposit withdrawal withdraw balance startingbalance openingbalance transfer dividend interest';

const MISSING = /^(|-+|\.|#?n\/?a|nan|none|null)$/i;

/** An empty cell, or what R, SQL, Python and spreadsheets write for one. */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** Keeps the answers, since a column may repeat the same few words a million times. */
export function remembering<Meaning>(meaningOf: (text: string) => Meaning): (text: string) => Meaning {
  const asWritten = new Map<string, Meaning>();
  return (text) => {
    if (asWritten.has(text)) return asWritten.get(text) as Meaning;
    const meaning = meaningOf(text);
    if (asWritten.size < MAX_REMEMBERED) asWritten.set(text, meaning);
    return meaning;
  };
}

/** Makes a function from a word to its meaning. Each meaning comes with its spellings, separated by spaces. */
export function vocabulary<Meaning extends string>(
  words: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map(
    Object.entries<string>(words).flatMap(([meaning, all]) => all.split(' ').map((word) => [word, meaning as Meaning])),
  );
  // `spelling` drops punctuation, which would turn "-1" into "1".
  return remembering((text) => meanings.get(/^[+-]\d$/.test(text) ? text : spelling(text)));
}

export const sideOfWord = vocabulary<Side>({
  long: 'long l buy b bought bot buylong longbuy achat kauf compra comprada comprado largo larga lang lungo',
  short: 'short s sell sold sld sellshort shortsell court vente verkauf venta venda vendida vendido corto corta kurz',
});

export const outcomeOfWord = vocabulary<Outcome>({
  win: 'win w won winner wins profit gain',
  loss: 'loss l lost lose loser losses',
  scratch: 'scratch s be breakeven even flat draw',
});

export const stageOfWord = vocabulary<Stage>({
  live: 'live real',
  paper: 'paper demo sim simulated',
  backtest: 'backtest backtested',
});

export const statusOfWord = vocabulary({
  open: 'open opened active running ongoing inprogress',
  cancelled: 'cancelled canceled rejected pending missed skipped nottaken planned unfilled void voided',
  cash: `${CASH} credit`,
});

/**
 * Words that mark a row as no trade. "Credit" is left out, since it is also a kind of option spread. Entry rows are
 * included, since TradingView repeats a trade's P&L on them.
 */
export const nonTradeOfWord = vocabulary({ cash: CASH, 'opening-fill': 'entrylong entryshort' });
