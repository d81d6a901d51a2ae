import { invalid } from '../errors';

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

/** Words that have the shape of a code, with the likeliest code for each. Any other word may be a coin's ticker. */
const CODE_OF_WORD: Record<string, string | undefined> = {
  US: 'USD',
  DOLLAR: 'USD',
  USDOLLAR: 'USD',
  EU: 'EUR',
  EURO: 'EUR',
  UK: 'GBP',
  GB: 'GBP',
  POUND: 'GBP',
  STERLING: 'GBP',
  PENCE: 'GBX',
  YEN: 'JPY',
  YUAN: 'CNY',
  RENMINBI: 'CNY',
  FRANC: 'CHF',
  RUPEE: 'INR',
  RS: 'INR',
  RUPIAH: 'IDR',
  WON: 'KRW',
  PESO: 'MXN',
  REAL: 'BRL',
  REAIS: 'BRL',
  RAND: 'ZAR',
  ROUBLE: 'RUB',
  RUBLE: 'RUB',
  HRYVNIA: 'UAH',
  LIRA: 'TRY',
  SHEKEL: 'ILS',
  DIRHAM: 'AED',
  RIYAL: 'SAR',
  KRONA: 'SEK',
  KRONOR: 'SEK',
  KRONE: 'NOK',
  KRONER: 'NOK',
  ZLOTY: 'PLN',
  KORUNA: 'CZK',
  FORINT: 'HUF',
  BAHT: 'THB',
  RINGGIT: 'MYR',
  NAIRA: 'NGN',
  BITCOIN: 'BTC',
  ETHER: 'ETH',
  ETHEREUM: 'ETH',
  TETHER: 'USDT',
};

/** For a currency that a strategy or the desk is about to take. EURO would be kept apart from EUR for good. */
export function refuseCurrencyName(currency: string): void {
  const code = CODE_OF_WORD[currency] ?? CODE_OF_WORD[currency.replace(/S$/, '')];
  if (code) throw invalid('currency', `"${currency}" is not a currency's code. Write one such as ${code}`);
}
