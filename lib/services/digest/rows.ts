import type { Row, Section } from '../../domain/digest/page';
import { formatCount } from '../../domain/wording/format';

const ROWS_SHOWN = 5;

export function strategyRow({ id, name }: { id: number; name: string }, address: string): Row {
  return { name, url: `${address}/strategies/${id}` };
}

/** The top of a list, with a link to the page that has all of it. */
export function firstRows(rows: readonly Row[], url: string): Pick<Section, 'rows' | 'more'> {
  const more = rows.length - ROWS_SHOWN;
  return {
    rows: rows.slice(0, ROWS_SHOWN),
    more: more > 0 ? { text: `And ${formatCount(more)} more`, url } : undefined,
  };
}
