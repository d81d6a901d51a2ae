import { currenciesOf } from '../../domain/money/currency';

const NOT_IN_ISO = 'GBX ZAC ILA CNH USDT USDC BUSD FDUSD TUSD DAI BTC XBT ETH BNB SOL XRP LTC';
const CODES = new Set([...Intl.supportedValuesOf('currency'), ...NOT_IN_ISO.split(' ')]);

/** Letters beside a number may be "pips" or "pts" rather than a currency, so only known codes count. */
export function isCurrency(unit: string): boolean {
  return CODES.has(currenciesOf(unit)[0] ?? '') || /\p{Sc}/u.test(unit);
}

/** Whether two signs or codes could mean one currency, as `$` and `CAD` could. */
export function unitsAgree(x: string, y: string): boolean {
  return x === y || currenciesOf(x).some((code) => currenciesOf(y).includes(code));
}

export function isCurrencyPair(text: string): boolean {
  const [, base, quoted] = /^([A-Z]{3})[/._ -]?([A-Z]{3,4})$/i.exec(text) ?? [];
  return Boolean(base && quoted && isCurrency(quoted));
}

const UNIT_IN_NAME = /[\s_([]+(?:in )?([a-z]{3,7}|Rs\.?|[円元원]|[A-Z]{0,2}\p{Sc})[)\]]?$|^(\p{Sc}) ?/iu;
/** Codes that are also English words count only in capitals. */
const ALSO_A_WORD = /^(all|try|top|cup|pen|sol|mad|gel|bob|mop|rub|sos|dai)$/i;

/** `P&L (EUR)` is the column `P&L`, in euros. */
export function splitUnit(written: string): { name: string; unit: string | undefined } {
  const name = written.normalize('NFKC');
  const match = UNIT_IN_NAME.exec(name);
  const unit = (match?.[1] ?? match?.[2])?.replace(/^dollars$/i, '$');
  const isUnit = unit !== undefined && isCurrency(unit) && !(ALSO_A_WORD.test(unit) && unit !== unit.toUpperCase());
  return isUnit ? { name: name.replace(UNIT_IN_NAME, ''), unit } : { name, unit: undefined };
}
