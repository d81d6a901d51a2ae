import type { AssetClass } from '../../domain/fills/contract';
import type { Mark } from '../../domain/fills/fill';
import type { Side } from '../../domain/ledger/trade';
import { spelling } from '../header';
import { remembering, sideOfWord, vocabulary } from '../values/words';

/** What a word such as "Buy to Close" says of a fill. */
export interface Action {
  isBuy: boolean;
  mark?: Mark;
  /** The position that it names, as "Close Long" does. */
  position?: Side;
  /** It is only "Long" or "Short", which may describe the order or the position. */
  isBare?: boolean;
}

/** The first that matches the word's `spelling` decides. */
const ACTIONS: readonly [RegExp, Action][] = [
  [/^longshort$/, { isBuy: false, mark: 'flip' }],
  [/^shortlong$/, { isBuy: true, mark: 'flip' }],
  [/(open|entry)long$|^long(open|entry)$/, { isBuy: true, mark: 'open', position: 'long' }],
  [/(open|entry)short$|^short(open|entry)$/, { isBuy: false, mark: 'open', position: 'short' }],
  [/(close|exit|liquidated\w*)long$|^long(close|exit)$/, { isBuy: false, mark: 'close', position: 'long' }],
  [/(close|exit|liquidated\w*)short$|^short(close|exit)$/, { isBuy: true, mark: 'close', position: 'short' }],
  [/^(bto$|(you)?(buy|bought)(to)?open)/, { isBuy: true, mark: 'open' }],
  [/^(sto$|(you)?(sell|sold)(to)?open)/, { isBuy: false, mark: 'open' }],
  [/^(btc$|bc$|cover$|(you)?(buy|bought)(to|short)?(clos|cover))/, { isBuy: true, mark: 'close' }],
  [/^(stc$|(you)?(sell|sold)(to)?clos)/, { isBuy: false, mark: 'close' }],
  [/^long$/, { isBuy: true, isBare: true }],
  [/^short$/, { isBuy: false, isBare: true }],
  [/^(youbought|reinvest(shares|ment))|^(market|limit|stop|advanced?trade)buy$/, { isBuy: true }],
  [/^bought\d|^buy(market|limit|stop)$/, { isBuy: true }],
  [/^sold\d|^sell(market|limit|stop)$/, { isBuy: false }],
  [/^yousold|^(ss|soldshort)$|^(market|limit|stop|advanced?trade)sell$/, { isBuy: false }],
];

export const actionOfWord = remembering((text): Action | undefined => {
  const [word, side] = [spelling(text), sideOfWord(text)];
  return ACTIONS.find(([pattern]) => pattern.test(word))?.[1] ?? (side && { isBuy: side === 'long' });
});

export const markOfWord = vocabulary<Mark>({
  open: 'open o opening toopen entry in',
  close: 'close c closing toclose exit out',
  flip: 'co oc inout entryexit exitentry reverse',
});

export const positionOfWord = vocabulary<Side | 'both'>({ long: 'long', short: 'short', both: 'both net oneway' });

export const rightOfWord = vocabulary({ C: 'c call calls ce', P: 'p put puts pe' });

export const orderStatusOfWord = vocabulary({
  filled: 'filled fill fullyfilled executed execute execution complete completed done traded settled success',
  unfilled:
    'cancelled canceled cancel rejected reject expired failed invalid working pending new open accepted accept ' +
    'submitted sending replaced replace inactive unfilled',
});

export const assetClassOfWord = vocabulary<AssetClass>({
  units:
    'stock stocks stk equity equities usequity eq etf share shares fund spot commonstock adr mutualfund mf equityetf',
  future: 'future futures fut futidx futstk futcom futcur',
  option: 'option options opt optn equityoption usoption futureoption fop optidx optstk optfut optcur call put',
  lots: 'cfd forex fx bond bonds swap perpetual warrant',
});

/** What a row that is no ordinary fill may be, by the words that name it. */
export type Event = 'funding' | 'cash' | 'optionEnd' | 'holding' | 'correction';

const EVENTS: readonly [RegExp, Event][] = [
  [/^funding/, 'funding'],
  [/expir|assign|exercis|^(oexp|oasgn|oexcs)$/, 'optionEnd'],
  [/split|merger|spinoff|rename|(name|symbol)change|reorg|stockdiv|^(spl|spr|mrgs|soff|sxch|conv)$/, 'holding'],
  [
    /transfer|journal|^acat|^(send|receive|rec)$|deposit|withdraw|conver|reward|staking|airdrop|^distribution/,
    'holding',
  ],
  [/dividend|interest|^(cdiv|int|fee|tax)$|^moneymovement$/, 'cash'],
  [/bust|cancel|correct|revers|^settle|^delivery/, 'correction'],
];

export const eventOfWord = remembering((text): Event | undefined => {
  const word = spelling(text);
  return actionOfWord(text) ? undefined : EVENTS.find(([pattern]) => pattern.test(word))?.[1];
});

/** In a heading's `spelling`: the column is about what was filled, and not about what was ordered. */
export const OF_THE_FILL = /(?<!to)fill|exec|done|traded|^av(g|erage)|^(trade|deal|t)price$/;
