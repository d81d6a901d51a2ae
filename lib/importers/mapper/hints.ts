/**
 * Words that hint at what a heading or a value means, in its `spelling`. A hint never decides how a file is read. It
 * raises a question, or spares one.
 */
function anyOf(...lists: string[]): RegExp {
  return new RegExp(lists.join(' ').split(' ').join('|').normalize('NFKD').replace(/\p{M}/gu, ''), 'u');
}

const COSTS = [
  'fees?$ ^fee comm?ission ^comms?$ brokerage charges?$ ^(total|other|trading|transaction)?costs$ tax(es)?$ levy levies duty',
  '^[cis]?gst$ ^[sc]tt$ ^vat$ ^ipft$ ^(sec|taf|nfa|finra|ecn|nscc)$ ^swaps?$ rollover funding financing borrow rebate',
  '^(margin|overnight)?interest(paid)?$ gebühr provision spesen steuer courtage frais comisi[oó]n comiss corretagem',
  'emolumento ^taxas?$ impuesto kosten prowizja komisyon комисси своп 手数料 手续费 手續費 佣金 수수료',
];

export const COST = anyOf(...COSTS);
/** Costs that are also received, and so are usually written with the sign that they have on the account. */
export const PAID_EITHER_WAY = anyOf('swap rollover funding financing interest rebate своп');
export const NET = anyOf('^net net$ net(pnl|pl|profit) netto neto líquido after 净 чист');

export const GROSS = anyOf('gross brut 毛');
export const RESULT = anyOf('gain loss profit pnl ^(reali[sz]ed)?pl');

/** Figures in other units than money, and totals over many trades. */
export const NOT_MONEY = anyOf(
  '% # percent pct$ rate$ ratio pips? points?$ pts$ ticks? ^r{1,2}$ rmultiple inr$ ^ro[ie]$ multiple ^cum running unreali[sz]ed',
  '(id|no|nr|number|index|ticket|magic)$ ^(order|deal|column1)$ per(share|contract|lot|unit|bar|day)',
);

/** Amounts that describe a trade, but are no part of its result. */
export const MEASURE = anyOf(
  'price ^(avg|average)?(entry|exit|open|close|high|low|buy|sell|bid|ask|last)$ strike premium preis kurs prix precio preço цена 値 価 价 レート 수량 数量',
  'qty quantity size volume lots? shares contracts units stück menge anzahl cantidad quantité количество объем',
  'stop target ^(sl|tp)$ takeprofit risk reward mae mfe etd runup drawdown excursion slippage spread max min best worst',
  'balance saldo equity capital margin leverage value proceeds basis notional turnover ^cost$ duration bars? hold days',
  'delta gamma theta vega ^(iv|atr|rsi|vix|vwap)$ score rating grade confidence year month week',
);

export const EXIT = anyOf('exit clos sold sell ^end');
export const ENTRY = anyOf('entry enter open start');
export const DURATION = anyOf('duration hold held elapsed length intrade timeframe dauer');
/** Dates that come after a trade's close without being it. */
export const LATER_EVENT = anyOf(
  'settle expir maturity valuedate valuta creat updat modif edit export report review earnings 受渡 交割',
);

/** Headings of a column that says what kind of row each is. */
export const KIND = anyOf(
  '^(trade|transaction|income|entry|record|row|deal)?(type|kind)$ ^(transaction|action|activity|operation|entry)$',
  '^(typ|art|vorgang|tipo|tür|rodzaj|soort|тип|операция|类型|類型|種類|区分|유형|구분)$',
);
/** Headings of labels that a trader gives to trades, among which "Open" or "Dividend" is only a name. */
export const LABEL = anyOf(
  'session setup pattern tags?$ timeofday period mistake emotion mood playbook signal day$ month',
);

export const CASH_MOVEMENT = anyOf(
  ...COSTS,
  'deposit withdraw transfer interest$ dividend bonus adjustment ^(opening|starting)?balance$ payout',
  'einzahlung auszahlung zins dépôt retrait virement intérêt retiro interés saque juros пополнение вывод 入金 出金 充值 提现',
);
export const STILL_OPEN = anyOf(
  '^(open|opened|opening|entry)(long|short|buy|sell|position|trade)?$ ^(long|short|buy|sell)(to)?(open|entry)$',
  '^(in|bto|sto|holding|unreali[sz]ed|offen|eröffnung|ouverte?|ouverture|abiert[oa]|apertura|abert[oa])$ ^открыт ^开 ^新規',
);
/** Kinds of trade and ways for one to end, which may rightly go with one sign or with nothing gained. */
export const ENDING = anyOf(
  'stop target profit loss win won lost break scratch trail expir liquidat ^(hit)?(sl|tp|be)\\d*(hit)?$',
  '^(market|limit|manual|long|short|buy|sell|call|put|credit|debit|trade)$ ^(cfd|stock|share|option|future|etf|crypto|forex|swing|scalp|intraday)s?$',
);
