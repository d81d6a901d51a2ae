import type { Format, Reading } from '../format';
import { Header } from '../header';
import { textOf, type Row } from '../table';
import { twoRowList } from './two-row-list';

const NET_THEN_TOTAL = /^net profit\W+cum\.? net profit$/i;

/**
 * Each amount column has two meanings, one for the entry's row and one for the exit's. In a whole report the list
 * starts far below the top.
 */
function open(head: readonly Row[]): Reading | undefined {
  const row = head.find(({ cells }) => cells.some((cell) => NET_THEN_TOTAL.test(textOf(cell))));
  if (!row) return undefined;
  const header = new Header(row);
  const net = header.find('Net Profit - Cum Net Profit');
  const [number, date, gross] = [header.find('#'), header.find('Date/Time'), header.find(/^shares.*profitloss$/)];
  return twoRowList(header, { number, date, net, gross, running: net, runningRow: 'exit' });
}

export const tradeStation: Format = { name: 'TradeStation trades list', open };
