import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading } from '../format';
import { headerIn, spelling, type Header } from '../header';
import type { RowReader } from '../row-reader';
import type { Row } from '../table';
import { tradeReader, type Columns } from './described-trade';
import type { Description } from './description';
import { demoIn, textsAbove } from './headings';
import { filledCells, rowsUnder } from './listing';

function columnsIn(header: Header, { columns }: Description): Columns {
  return Object.fromEntries(Object.entries(columns).map(([role, headings]) => [role, header.find(...headings)]));
}

function isDescribedBy(header: Header, description: Description): boolean {
  if (!description.knownBy.some((headings) => headings.every((heading) => header.find(heading)))) return false;
  const { closed, net, gross } = columnsIn(header, description);
  return Boolean(closed && (net ?? gross));
}

function reading(head: readonly Row[], header: Header, description: Description): Reading {
  const { skips = [], laterTables = {}, endsWithSums, stage, dateOrder, timezone } = description;
  const at = columnsIn(header, description);
  const tradeIn = tradeReader(header, at, description);
  const simulation = demoIn(textsAbove(head, header));
  const rules = skips.map(({ reason, where }) => ({
    reason,
    cells: Object.entries(where).map(([heading, pattern]) => ({ column: header.find(heading), pattern })),
  }));
  const titles = new Map(Object.entries(laterTables).map(([title, reason]) => [spelling(title), reason]));
  let laterTable: SkipReason | undefined;
  let ownTotal: Money | undefined;

  const readTrades = rowsUnder(header, at.closed, (row) => {
    const rule = rules.find(({ cells }) => cells.every(({ column, pattern }) => pattern.test(row.text(column))));
    if (rule) return rule.reason;
    const [stated, trade] = [row.amount(at.ownTotal), tradeIn(row)];
    ownTotal = stated ?? ownTotal;
    trade.simulation = simulation;
    return trade;
  });

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= header.row.line) return undefined;
    const [first = '', second] = titles.size > 0 ? filledCells(row) : [];
    const title = second === undefined ? titles.get(spelling(first)) : undefined;
    if (title || header.isRepeatedBy(row)) {
      laterTable = title;
      return undefined;
    }
    // Headings have no number that stands alone.
    if (laterTable) return filledCells(row).some((text) => /^-?\d/.test(text)) ? laterTable : undefined;
    const isSums = endsWithSums && row.text(at.closed) === '' && !/buy|sell|long|short/i.test(row.text(at.side));
    const sum = isSums ? row.amount(at.net) : undefined;
    if (sum === undefined) return readTrades(row);
    ownTotal = sum + (ownTotal ?? 0n);
    return 'totals';
  }

  const hasFees = Boolean(at.net ?? at.fees ?? at.signedFees);
  return { read, hasFees, stage, dateOrder, timezone, pointByDefault: true, ownTotal: () => ownTotal };
}

export function described(description: Description): Format {
  return {
    name: description.name,
    open(head) {
      const header = headerIn(head, (found) => isDescribedBy(found, description));
      return header && reading(head, header, description);
    },
  };
}
