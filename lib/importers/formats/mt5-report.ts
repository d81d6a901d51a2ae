import type { SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money/money';
import type { FileTrade, Format, Reading, Simulation } from '../format';
import { headerIn, type Header } from '../header';
import { unreadable } from '../problems';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { DEMO_ACCOUNT, demoIn } from './headings';
import { filledCells } from './listing';
import { amountAfter, NET_PROFIT, sideOfType } from './metatrader';
import {
  bookedApart,
  deals,
  isDealsHeader,
  isPositionsHeader,
  labelling,
  positions,
  sectionHeader,
} from './mt5-sections';
import { LinkedOrders } from './order-labels';
import { Uncounted } from './uncounted';

/** A report's labels are translated, so the account and the test period are recognised by the shape of their values. */
const ACCOUNT = /^(\d+)\s*\(([A-Za-z]{3,5}),/;
const TEST_PERIOD = /^\S+ \(\d{4}\.\d\d\.\d\d - \d{4}\.\d\d\.\d\d\)$/;

interface Report {
  account?: string;
  currency?: string;
  strategy?: string;
  stage?: 'backtest';
  simulation?: Simulation;
}

/** The values of the `label: value` rows above the first table. */
function settingsIn(head: readonly Row[]): string[] {
  const end = head.findIndex((row) => row.cells.length >= 8 && sectionHeader(row));
  const rows = head.slice(0, end < 0 ? undefined : end).map(filledCells);
  return rows.flatMap((cells) => (cells.length === 2 && /[:：]$/.test(cells[0] ?? '') ? cells.slice(1) : []));
}

/** The account's line reads `NUMBER (CURRENCY, SERVER, KIND, MODE)`. Its kind outweighs its server's name. */
function simulationIn(accountLine: string): Simulation | undefined {
  if (/,\s*real\b/.test(accountLine)) return undefined;
  return /,\s*contest\b/.test(accountLine) ? DEMO_ACCOUNT : demoIn([accountLine]);
}

function otherSection(row: RowReader, isAfterDeals: boolean): SkipReason | undefined {
  if (filledCells(row).some((text) => /^(cancell?ed|expired|rejected)$/.test(text))) return 'cancelled';
  return isAfterDeals ? 'open' : undefined;
}

/**
 * The Positions, Orders and Deals tables describe the same trades. Positions is read if present, and otherwise Deals.
 */
function reading({ account, currency, strategy, stage, simulation }: Report): Reading {
  let section: Reading['read'] | undefined;
  let [hasPositions, hasDeals, positionsHaveFees] = [false, false, false];
  const charges = new Uncounted('Charges and credits booked apart from a position, such as a daily commission,');
  const orders = new LinkedOrders(account);
  let ownTotal: Money | undefined;

  function sectionUnder(header: Header): Reading['read'] {
    if (isPositionsHeader(header)) {
      const read = positions(header, account, orders);
      positionsHaveFees = header.has('Fee');
      return (row) => {
        hasPositions = true;
        return read(row);
      };
    }
    if (!isDealsHeader(header)) return (row) => otherSection(row, hasDeals);
    hasDeals = true;
    const type = header.find('Type');
    const apart = bookedApart(header, hasPositions && !positionsHaveFees);
    const readDeal = hasPositions ? undefined : deals(header, account);
    const label = hasPositions ? labelling(header, orders) : undefined;
    return (row) => {
      const amount = apart(row);
      label?.(row);
      const deal = readDeal ? readDeal(row) : sideOfType(row.text(type)) ? undefined : 'cash';
      charges.add(amount, currency);
      return deal;
    };
  }

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    const first = textOf(row.cells[0]);
    if (section && (/^\d/.test(first) || sideOfType(textOf(row.cells[3])))) {
      const trade = section(row);
      return typeof trade === 'object' ? { ...trade, currency, strategy, simulation } : trade;
    }
    const header = sectionHeader(row);
    if (header) section = sectionUnder(header);
    ownTotal ??= amountAfter(row, NET_PROFIT);
    return section && first === '' && /^-?\d/.test(filledCells(row)[0] ?? '') ? 'totals' : undefined;
  }

  function finish(): string[] {
    if (hasPositions || hasDeals) return charges.remarks();
    throw unreadable(
      'has no closed positions or deals, and orders carry no P&L. Save the report from the History tab.',
    );
  }

  // A tester's report has no Positions table, so its deals label themselves.
  const settleOrigins = stage ? undefined : (): void => orders.settle();
  return { read, finish, settleOrigins, stage, hasFees: true, pointByDefault: true, ownTotal: () => ownTotal };
}

export const mt5Tester: Format = {
  name: 'MetaTrader 5 tester report',
  open(head) {
    const settings = settingsIn(head);
    const period = settings.findIndex((value) => TEST_PERIOD.test(value));
    if (period < 0) return undefined;
    const currency = settings.slice(period).findLast((value) => /^[A-Z]{3}$/.test(value));
    return reading({ strategy: period > 0 ? settings[0] : undefined, currency, stage: 'backtest' });
  },
};

export const mt5History: Format = {
  name: 'MetaTrader 5 history report',
  open(head) {
    const accountLine = settingsIn(head).find((value) => ACCOUNT.test(value)) ?? '';
    const [, account, currency] = ACCOUNT.exec(accountLine) ?? [];
    const isReport = account ?? headerIn(head, (header) => isPositionsHeader(header) || isDealsHeader(header));
    if (!isReport) return undefined;
    return reading({ account, currency: currency?.toUpperCase(), simulation: simulationIn(accountLine) });
  },
};
