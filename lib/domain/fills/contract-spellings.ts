import { DAY_MS } from '../time/calendar';

const MONTH_NAMES = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
const MONTH_CODES = 'FGHJKMNQUVXZ';

const NAME = `(?<month>${MONTH_NAMES.join('|')})`;
const CODE = `(?<code>[${MONTH_CODES}])`;
const YEAR = String.raw`(?<year>(?:20)?\d\d)`;
const STRIKE = String.raw`\$?(?<strike>\d+(?:\.\d+)?)`;
const RIGHT = '(?<right>[CP])(?:ALL|UT)?';
const PACKED_DATE = String.raw`(?<year>\d\d)(?<month>\d\d)(?<day>\d\d)`;
const DATES = [
  String.raw`(?<month>\d\d?)/(?<day>\d\d?)/${YEAR}`,
  String.raw`(?<day>\d\d?) ?${NAME} ?${YEAR}`,
  String.raw`${NAME} (?<day>\d\d?),? '?${YEAR}`,
];

function whole(patterns: readonly string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`^${pattern}$`));
}

const OPTIONS = whole([
  String.raw`(?:O:)?(?<root>[A-Z][A-Z\d.]{0,5}?) ?${PACKED_DATE}${RIGHT}(?<thousandths>\d{8})`,
  String.raw`[-.]?(?<root>[A-Z][A-Z\d.]{0,5}?) ?${PACKED_DATE}${RIGHT}${STRIKE}`,
  ...DATES.flatMap((date) =>
    [`${STRIKE} ?${RIGHT}`, `${RIGHT} ${STRIKE}`].map((terms) => String.raw`(?<root>[A-Z][A-Z\d.]*) ${date} ${terms}`),
  ),
]);

const ROOT = String.raw`(?<root>\d?[A-Z][A-Z\d]{0,6}?)`;
const FUTURES = whole([
  `${ROOT} ${NAME} ?${YEAR}`,
  String.raw`${ROOT} (?<month>0[1-9]|1[0-2])-${YEAR}`,
  String.raw`${ROOT}[ .]?${CODE}(?<year>\d|(?:20)?\d\d)`,
]);
/** What platforms put around a future's name: a slash, a data feed's prefix or an exchange. */
const AROUND_FUTURE = /^([/@]|(CON\.)?F\.US\.|[A-Z_]+:)|(:[A-Z]+|(_FUT_|[-.@ ])(CME|CBOT|NYMEX|COMEX|CFE|EUREX))$/g;
const CONTINUOUS = new RegExp(String.raw`^${ROOT}(?<place>\d!|=F)$`);

const STABLECOINS = 'USDT|USDC|BUSD|FDUSD|TUSD';
const QUOTES = `${STABLECOINS}|USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|TRY|BRL|KRW|INR|BTC|XBT|ETH|BNB`;
const PAIRS = whole([
  String.raw`X(?<base>[A-Z]{3})[XZ](?<quote>USD|EUR|GBP|JPY|CAD|XBT|ETH)`,
  String.raw`(?<base>[A-Z\d]+)[-/_.](?<quote>${QUOTES})(?<rest>[-_.:].+)?`,
  String.raw`(?<base>[A-Z\d]+?)(?<quote>${STABLECOINS})(?<rest>[-_.:].+|M|PERP)?`,
  String.raw`(?<base>[A-Z\d]{3,}?)(?<quote>${QUOTES})(?<rest>[-_.:].+)?`,
]);

function partsOf(patterns: readonly RegExp[], text: string): Record<string, string | undefined> | undefined {
  return patterns.find((pattern) => pattern.test(text))?.exec(text)?.groups;
}

/** From 0. */
function monthOf(written: string): number {
  return /\d/.test(written) ? Number(written) - 1 : MONTH_NAMES.indexOf(written);
}

export interface OptionTerms {
  underlying: string;
  /** As days since 1970. */
  expiry: number;
  right: 'C' | 'P';
  strike: number;
}

/** These functions take a symbol in capitals, with single spaces. `isOcc` is for the US clearing house's own spelling. */
export function optionIn(symbol: string): (OptionTerms & { isOcc: boolean }) | undefined {
  const { root, year = '', month = '', day, right, strike, thousandths } = partsOf(OPTIONS, symbol) ?? {};
  if (!root) return undefined;
  const date = new Date(Date.UTC(2000 + Number(year.slice(-2)), monthOf(month), Number(day)));
  if (date.getUTCMonth() !== monthOf(month)) return undefined;
  return {
    underlying: root,
    expiry: date.getTime() / DAY_MS,
    right: right as 'C' | 'P',
    strike: thousandths ? Number(thousandths) / 1000 : Number(strike),
    isOcc: thousandths !== undefined,
  };
}

/** `delivery` has one digit of the year, since some spellings have no more. It is empty where no month is named. */
export function futureIn(symbol: string): { root: string; delivery: string } | undefined {
  const bare = symbol.replace(AROUND_FUTURE, '');
  const { root, month = '', code, year = '', place } = partsOf([...FUTURES, CONTINUOUS], bare) ?? {};
  if (root) return { root, delivery: place ?? `${code ?? MONTH_CODES[monthOf(month)]}${year.slice(-1)}` };
  return /^[/@][A-Z\d]+$/.test(symbol) ? { root: bare, delivery: '' } : undefined;
}

/** `rest` is what marks a derivative of the pair, such as -SWAP. */
export function pairIn(symbol: string): { base: string; quote: string; rest: string } | undefined {
  const { base, quote, rest = '' } = partsOf(PAIRS, symbol) ?? {};
  const usual = (coin: string): string => (coin === 'XBT' ? 'BTC' : coin);
  return base && quote ? { base: usual(base), quote: usual(quote), rest } : undefined;
}
