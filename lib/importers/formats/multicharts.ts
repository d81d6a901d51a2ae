import type { Format, Reading } from '../format';
import { headerIn, type Header } from '../header';
import { textOf, type Row } from '../table';
import { twoRowList } from './two-row-list';

const PROFIT = /^profit(?!pts|pips)([a-z]{3})?$/;

function isListOfTrades(header: Header, first: Row | undefined): boolean {
  if (!header.has('Trade #', 'Type', 'Date') || !header.find(PROFIT)) return false;
  return Boolean(first?.cells.some((cell) => /^(Entry|Exit)(Long|Short)$/i.test(textOf(cell))));
}

function open(head: readonly Row[]): Reading | undefined {
  const header = headerIn(head, isListOfTrades);
  if (!header) return undefined;
  const [number, date, clock] = ['Trade #', 'Date', 'Time'].map((name) => header.find(name));
  const [net, running] = [header.find(PROFIT), header.find(/^cumprofit([a-z]{3})?$/)];
  return twoRowList(header, { number, date, clock, net, running, runningRow: 'entry' });
}

export const multiCharts: Format = { name: 'MultiCharts list of trades', open };
