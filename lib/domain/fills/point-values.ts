import { parseExact, type Exact } from './fill';

export interface FutureTerms {
  pointValue: Exact;
  currency: string;
  /** Outside these, a price is on another scale than the point value is for, such as cents for dollars. */
  usualPrices: readonly [number, number];
  /** What follows the apostrophe in a price such as 110'16. */
  fraction?: 32 | 8;
}

type Group = Pick<FutureTerms, 'fraction'> & {
  values: Record<string, string>;
  currency?: string;
  above?: number;
  below: number;
};

/** The money for a move of 1.00 in the usual quoted price. */
const GROUPS: readonly Group[] = [
  { values: { ES: '50', MES: '5' }, below: 60_000 },
  { values: { RTY: '50', M2K: '5' }, below: 50_000 },
  { values: { NQ: '20', MNQ: '2', YM: '5', MYM: '0.5', NKD: '5' }, below: 300_000 },
  { values: { FDAX: '25', FDXM: '5' }, currency: 'EUR', below: 300_000 },
  { values: { FESX: '10' }, currency: 'EUR', below: 60_000 },
  { values: { FGBL: '1000' }, currency: 'EUR', below: 1000 },
  { values: { VX: '1000', CL: '1000', MCL: '100', QM: '500', BZ: '1000', SI: '5000', SIL: '1000' }, below: 900 },
  { values: { NG: '10000', QG: '2500', RB: '42000', HO: '42000', HG: '25000', MHG: '2500' }, below: 100 },
  { values: { GC: '100', MGC: '10', PL: '50' }, below: 50_000 },
  { values: { ZT: '2000', ZF: '1000', ZN: '1000', TN: '1000', ZB: '1000', UB: '1000' }, below: 1000, fraction: 32 },
  { values: { SR3: '2500' }, below: 1000 },
  {
    values: { '6E': '125000', M6E: '12500', '6B': '62500', '6A': '100000', '6C': '100000', '6S': '125000' },
    below: 10,
  },
  { values: { '6J': '12500000' }, below: 0.1 },
  { values: { ZC: '50', ZS: '50', ZW: '50' }, above: 50, below: 10_000, fraction: 8 },
  { values: { ZL: '600', ZM: '100', LE: '400', HE: '400' }, above: 10, below: 2000 },
  { values: { BTC: '5', MBT: '0.1', MET: '0.1' }, below: Infinity },
];

const FUTURES = new Map(
  GROUPS.flatMap(({ values, currency = 'USD', above = -Infinity, below, fraction }) =>
    Object.entries(values).map(([root, value]): [string, FutureTerms] => [
      root,
      { pointValue: parseExact(value) as Exact, currency, usualPrices: [above, below], fraction },
    ]),
  ),
);

/** Other futures' roots, and the names of indices and commodities that brokers offer as CFDs. */
const OTHER_DERIVATIVES = new Set(
  `EMD MME MFS NIY MNK VXM VIX ENQ RTO TWE MNG MCD MJY MSF MZC MZS MZW MZL MZM MYC ETH MSL SOL XRP BFF BRN WBS COIL LCO
  QO QI PLM PAM HRC LBR LBS ALI GAS TTF NIFTY HSI MHI HHI MCH HTI SPI KOSPI TOPIX WIN WDO IND DOL FCE FTI FIB SXF CGB
  FDXS FSXE FSMI FXXP FVS FGBM FGBS FGBX FBTP FOAT BUND BOBL GILT JGB DAX CAC FTSE SMI AEX IBEX MIB ASX DOW DJI SPX
  NDX RUT DXY NAS USTEC GOLD XAU XAG OIL WTI BRENT CRUDE USOIL UKOIL NGAS CORN WHEAT SUGAR COCOA`.split(/\s+/),
);

/** Common futures' roots that are no share's ticker. */
const ONLY_FUTURES = /^(MES|MNQ|MYM|M2K|NQ|YM|RTY|MCL|FDAX|FDXM|FESX|FGBL|ZB|ZF|ZN|ZC|ZW|M?6[A-Z])$/;

/** A file that has such a symbol names its futures without their months, so its other tickers may be futures too. */
export function isBareFuture(symbol: string): boolean {
  return ONLY_FUTURES.test(symbol.toUpperCase());
}

export function futureTerms(root: string): FutureTerms | undefined {
  return FUTURES.get(root);
}

/** True for a name such as CL or GOLD, which may be a share's ticker or stand for something much larger. */
export function namesDerivative(ticker: string): boolean {
  return FUTURES.has(ticker) || OTHER_DERIVATIVES.has(ticker);
}
