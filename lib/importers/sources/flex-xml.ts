import { unreadable } from '../problems';
import type { Row } from '../table';
import type { Listener } from './markup';

const SECTION_CODES = new Map([
  ['Trades', 'TRNT'],
  ['CashTransactions', 'CTRN'],
  ['CorporateActions', 'CORP'],
]);

/** Not every query includes `levelOfDetail`, but the element's name says the same. */
const LEVELS = new Map([
  ['Trade', 'EXECUTION'],
  ['Order', 'ORDER'],
  ['Lot', 'CLOSED_LOT'],
]);

/** An Interactive Brokers Flex statement, as the rows that the same query gives in CSV with section codes. */
export function flexRows(emit: (row: Row) => void): Listener {
  let isFlex = false;
  let section: string | undefined;
  let heading = '';

  return {
    open(name, attributes, line) {
      if (!isFlex) {
        if (name !== 'FlexQueryResponse')
          throw unreadable('is XML, but not an Interactive Brokers Flex statement. Save its trades as CSV or XLSX.');
        isFlex = true;
        emit({ line, cells: ['BOF'] });
      } else if (name === 'FlexStatement') {
        emit({ line, cells: ['BOA', attributes.accountId ?? ''] });
      } else if (section) {
        const fields = { levelOfDetail: LEVELS.get(name) ?? name, ...attributes };
        const names = ['HEADER', section, ...Object.keys(fields)];
        if (names.join() !== heading) emit({ line, cells: names });
        heading = names.join();
        emit({ line, cells: ['DATA', section, ...Object.values(fields)] });
      } else section = SECTION_CODES.get(name);
    },
    close(name) {
      if (SECTION_CODES.has(name)) section = undefined;
    },
  };
}
