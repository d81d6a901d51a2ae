import type { Origin, Reading } from '../format';
import { findHeader } from '../mapper/suggest';
import type { Row } from '../table';
import { idIn } from '../values/ids';
import { orderLabels } from './order-labels';

/** Reads the magic numbers and comments of a table that goes through the column mapper, whatever else they are for. */
export function readingOrderLabels(reading: Reading, head: readonly Row[]): Reading {
  if (!reading.layout) return reading;
  const [header, { mapping }] = [findHeader(head), reading.layout];
  const [magic, comment] = [header.find(/^(magic(number|no|id|#)?|expertid)$/), header.find(/^(order)?comment$/)];
  if (!magic && !comment) return reading;
  const position = header.find(...Object.keys(mapping).filter((name) => mapping[name] === 'position_id'));
  // A closing deal has the broker's comment, and no magic number if it was made by hand, so a position's first row decides.
  const byPosition = new Map<string, Origin>();

  return {
    ...reading,
    read(row) {
      const trade = reading.read(row);
      if (trade === undefined) return trade;
      const id = idIn(row, position);
      const origin = (id && byPosition.get(id)) || orderLabels(row.text(magic), row.text(comment));
      if (id) byPosition.set(id, origin);
      if (typeof trade === 'object') trade.origin = origin;
      return trade;
    },
  };
}
