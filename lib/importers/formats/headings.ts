import { currenciesOf, CURRENCY_CODE } from '../../domain/money/currency';
import { HOUR_MS, MINUTE_MS } from '../../domain/time/calendar';
import type { Simulation } from '../format';
import type { Column, Header } from '../header';
import type { Row } from '../table';
import { isCurrency } from '../values/units';
import { filledCells } from './listing';

const ZONE = /(?:UTC|GMT) ?(?:([+−-]) ?(\d\d?)(?::?(\d\d))?)?\)?$/i;
const DEMO = /(?<!\p{L})(d[eé]mo|демо)(?!\p{L})|デモ/iu;

export const DEMO_ACCOUNT: Simulation = { stage: 'paper', reason: "The file's heading names a demo account" };

/** Milliseconds ahead of UTC, for a heading such as `Closing time (UTC+5:30)`. */
export function offsetInHeading(column: Column | undefined): number | undefined {
  const match = ZONE.exec(column?.name.normalize('NFKC') ?? '');
  if (!match) return undefined;
  const [, sign = '+', hours = '0', minutes = '0'] = match;
  return (sign === '+' ? 1 : -1) * (Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS);
}

/** The code or sign that ends a heading such as `Net EUR` or `Profit ($)`. */
export function currencyInHeading(column: Column | undefined): string | undefined {
  const unit = /[\s(]([^\s()]+)\)?$/.exec(column?.name.normalize('NFKC') ?? '')?.[1];
  return unit && isCurrency(unit) && CURRENCY_CODE.test(currenciesOf(unit)[0] ?? '') ? unit : undefined;
}

export function textsAbove(head: readonly Row[], header: Header): string[] {
  return head.filter(({ line }) => line < header.row.line).flatMap(filledCells);
}

export function demoIn(texts: readonly string[]): Simulation | undefined {
  return texts.some((text) => DEMO.test(text)) ? DEMO_ACCOUNT : undefined;
}
