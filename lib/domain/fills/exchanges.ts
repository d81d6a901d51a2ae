/** What an exchange's name shows about whatever is traded there. */
export interface Exchange {
  name: string;
  /** Undefined where it quotes in several, or shares its name with an exchange elsewhere. */
  currency: string | undefined;
  /** It lists no shares. */
  isForFutures: boolean;
}

const SEVERAL = '?';

/** A name with a dot is the ending of a symbol, as in INFY.NS. */
const FOR_SHARES: Record<string, string> = {
  USD: 'NYSE NASDAQ AMEX ARCA NYSEARCA XNYS XNAS',
  INR: 'NSE BSE NSE_EQ BSE_EQ XNSE XBOM .NS .BO',
  CAD: 'TSX TSXV XTSE .TO',
  AUD: 'ASX XASX .AX',
  EUR: 'XETRA XETR IBIS FWB XFRA XAMS XPAR XMIL XMAD .DE .PA .AS .MI',
  HKD: 'HKEX SEHK XHKG .HK',
  JPY: 'TSEJ XTKS JPX',
  KRW: 'KRX KOSDAQ XKRX',
  CNY: 'SZSE XSHG XSHE',
  TWD: 'TWSE XTAI',
  BRL: 'B3 BOVESPA BMFBOVESPA BVMF',
  [SEVERAL]: 'LSE XLON TSE SSE CSE JSE TASE SIX SWX SGX EURONEXT OMX .L',
};

const FOR_FUTURES: Record<string, string> = {
  USD: 'CME CBOT NYMEX COMEX CFE GLOBEX ECBOT NYBOT ICEUS CME_MINI CBOT_MINI NYMEX_MINI COMEX_MINI XCME XCBT XNYM XCEC',
  INR: 'NFO BFO MCX NCDEX NSE_FO',
  HKD: 'HKFE',
  CNY: 'SHFE DCE CZCE CFFEX',
  [SEVERAL]: 'EUREX XEUR ICE ICEEU IPE LME',
};

const EXCHANGES = new Map(
  [FOR_SHARES, FOR_FUTURES].flatMap((group) =>
    Object.entries(group).flatMap(([currency, names]) =>
      names
        .split(' ')
        .map((name): [string, Exchange] => [
          name,
          { name, currency: currency === SEVERAL ? undefined : currency, isForFutures: group === FOR_FUTURES },
        ]),
    ),
  ),
);

export function exchangeNamed(name: string): Exchange | undefined {
  return EXCHANGES.get(name.toUpperCase());
}
