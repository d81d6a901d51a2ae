import type { Row, Section } from '../../domain/digest/page';
import { formatCount } from '../../domain/wording/format';

const ROWS_SHOWN = 5;

/** A deleted or merged strategy has no page to link to. */
export function strategyRow(
  { id, name, removed }: { id: number; name: string; removed?: boolean },
  address: string,
): Row {
  return removed ? { name: `${name} (removed)` } : { name, url: `${address}/strategies/${id}` };
}

/** The top of a list, with a link to the page that has all of it. */
export function firstRows(rows: readonly Row[], url: string): Pick<Section, 'rows' | 'more'> {
  const more = rows.length - ROWS_SHOWN;
  return {
    rows: rows.slice(0, ROWS_SHOWN),
    more: more > 0 ? { text: `And ${formatCount(more)} more`, url } : undefined,
  };
}
