import { dayToIso } from '../time/calendar';
import { futureIn, optionIn, pairIn, type OptionTerms } from './contract-spellings';
import { ONE, type Contract } from './fill';
import { futureTerms, namesDerivative } from './point-values';

/**
 * What a file says is traded. `units` are shares or coins, whose quantity times price is money. `lots` are contracts
 * of some size that it does not give.
 */
export type AssetClass = 'units' | 'future' | 'option' | 'lots';

export interface NamedContract extends Contract {
  /** What the symbol is shaped like. */
  shape: 'option' | 'future' | 'pair' | 'ticker';
  /** Of a pair: the coin or currency that is bought and sold. */
  base?: string;
  /** Its P&L is paid in the coin, and is not the move in price times a point value. */
  isInverse?: boolean;
}

const SHARES_AN_OPTION = 100n * ONE;
/** Shorter tickers are too often the root of some future. */
const SHARE_TICKER = /^[A-Z]{3,5}([./-][AB])?$/;
const EXCHANGE = /^[A-Z_]+:/;

/** Keyed as the OCC spells it, without padding. `isUsEquity` gives it the usual 100 shares. */
export function optionContract(terms: OptionTerms, isUsEquity: boolean, symbol?: string): NamedContract {
  const { underlying, expiry, right, strike } = terms;
  const date = dayToIso(expiry).slice(2).replaceAll('-', '');
  const key = `${underlying}${date}${right}${String(Math.round(strike * 1000)).padStart(8, '0')}`;
  // A digit marks an option that was adjusted for a split or a merger.
  const known = isUsEquity && /^[A-Z.]+$/.test(underlying) && { pointValue: SHARES_AN_OPTION, currency: 'USD' };
  // Its root is not the share's, so that what is said of one is not used for the other.
  return { shape: 'option', key, symbol: symbol ?? key, root: `${underlying}-OPT`, expiry, ...known };
}

function futureContract(symbol: string, root: string, delivery: string): NamedContract {
  const { pointValue, currency } = futureTerms(root) ?? {};
  return { shape: 'future', key: delivery ? root + delivery : `/${root}`, symbol, root, pointValue, currency };
}

/**
 * The contract that a symbol names, with a point value only where it is certain. A pair has none unless the file says
 * that it counts coins, since it may be traded in lots or contracts.
 */
export function contractOf(written: string, assetClass?: AssetClass): NamedContract {
  const symbol = written.trim().replace(/\s+/g, ' ');
  const name = symbol.normalize('NFKC').toUpperCase().replace(/\.$/, '');
  const option = optionIn(name);
  if (option) {
    const isUsEquity =
      option.isOcc || /^(SPX|NDX|RUT|VIX)$/.test(option.underlying) || !namesDerivative(option.underlying);
    return optionContract(option, isUsEquity, option.isOcc ? undefined : symbol);
  }
  const future = futureIn(name);
  // A Brazilian share such as ABEV3 is spelt like a future.
  if (future && (assetClass !== 'units' || futureTerms(future.root) || /^[/@]/.test(name)))
    return { ...futureContract(symbol, future.root, future.delivery), isInverse: /^[A-Z]{3,}USD$/.test(future.root) };

  const ticker = name.replace(EXCHANGE, '');
  const pair = pairIn(ticker);
  if (pair) {
    const { base, quote, rest } = pair;
    const key = base + quote + rest;
    const isInverse = quote === 'USD' && /^(_PERP|-SWAP|[-_]\d{6})$/.test(rest);
    const pointValue = assetClass === 'units' ? ONE : undefined;
    return { shape: 'pair', key, symbol, root: key, base, currency: quote, pointValue, isInverse };
  }
  if (assetClass === 'future') return futureContract(symbol, ticker, '');
  const isShare = assetClass ? assetClass === 'units' : SHARE_TICKER.test(ticker) && !namesDerivative(ticker);
  return { shape: 'ticker', key: ticker, symbol, root: ticker, pointValue: isShare ? ONE : undefined };
}
