import type { Simulation } from '../format';
import type { Column, Header } from '../header';
import type { Row } from '../table';
import { splitZone, zoneOf } from '../values/heading-zones';
import { splitUnit } from '../values/units';
import { filledCells } from './listing';

const DEMO = /(?<!\p{L})(d[eé]mo|демо)(?!\p{L})|デモ/iu;

export const DEMO_ACCOUNT: Simulation = { stage: 'paper', reason: "The file's heading names a demo account" };

/** Milliseconds ahead of UTC, for a heading such as `Closing time (UTC+5:30)`. */
export function offsetInHeading(column: Column | undefined): number | undefined {
  const { zone } = splitZone(column?.name ?? '');
  return zone === undefined ? undefined : zoneOf(zone)?.offset;
}

/** The code or sign that ends a heading such as `Net EUR` or `Profit ($)`. */
export function currencyInHeading(column: Column | undefined): string | undefined {
  return splitUnit(column?.name ?? '').unit;
}

export function textsAbove(head: readonly Row[], header: Header): string[] {
  return head.filter(({ line }) => line < header.row.line).flatMap(filledCells);
}

export function demoIn(texts: readonly string[]): Simulation | undefined {
  return texts.some((text) => DEMO.test(text)) ? DEMO_ACCOUNT : undefined;
}
