/** ISO codes and the longer tickers of crypto quote currencies. */
export const CURRENCY_CODE = /^[A-Z][A-Z0-9]{1,9}$/;

/** The currencies that a sign can stand for, the likeliest first. */
const CURRENCIES_OF_SIGN: Record<string, readonly string[] | undefined> = {
  $: ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN', 'TWD', 'ARS', 'CLP', 'COP', 'USDT', 'USDC'],
  US$: ['USD'],
  C$: ['CAD'],
  CA$: ['CAD'],
  A$: ['AUD'],
  AU$: ['AUD'],
  NZ$: ['NZD'],
  HK$: ['HKD'],
  S$: ['SGD'],
  R$: ['BRL'],
  '€': ['EUR'],
  '£': ['GBP'],
  '¥': ['JPY', 'CNY', 'CNH'],
  '₹': ['INR'],
  '₩': ['KRW'],
  円: ['JPY'],
  元: ['CNY', 'TWD', 'HKD'],
  원: ['KRW'],
  RS: ['INR', 'PKR', 'LKR'],
  '₽': ['RUB'],
  '₺': ['TRY'],
  '₪': ['ILS'],
  '₿': ['BTC'],
  KR: ['SEK', 'NOK', 'DKK', 'ISK'],
  ZŁ: ['PLN'],
  KČ: ['CZK'],
  FR: ['CHF'],
};

/** Exchanges quote in hundredths under codes that differ from the currency's only in letter case. */
const HUNDREDTHS: Record<string, string | undefined> = { GBp: 'GBX', ZAc: 'ZAC', ILa: 'ILA' };

/** What a sign or code written beside an amount may mean. */
export function currenciesOf(unit: string): readonly string[] {
  const spelling = HUNDREDTHS[unit] ?? unit.toUpperCase().replace(/\.$/, '');
  return CURRENCIES_OF_SIGN[spelling] ?? [spelling];
}
