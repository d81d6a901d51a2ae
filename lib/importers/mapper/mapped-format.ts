import { COLUMN_ROLES, type Mapping, type OutcomeWords } from '../../domain/import';
import type { Format } from '../format';
import { spelling } from '../header';
import { isBlank, type Row } from '../table';
import { mappedReading } from './mapped-reading';
import { laidOver, resolveMapping, signatureOf } from './mapping';
import { findHeader } from './suggest';

export interface MapperAnswers {
  mapping?: Mapping;
  outcomes?: OutcomeWords;
}

export interface MapperOptions extends MapperAnswers {
  strategy?: string;
  /** The answers last given for a file with the same columns. */
  remembered?: (signature: string) => MapperAnswers | undefined;
}

const OWN_HEADERS = new Set(COLUMN_ROLES.map(spelling));

/** Reads the product's own CSV and any other table of trades, by what its columns mean. */
export function mappedFormat(head: readonly Row[], options: MapperOptions): Format {
  const header = findHeader(head);
  const rows = head.filter(({ line }) => line > header.row.line);
  const earlier = options.remembered?.(signatureOf(header));
  const { by, layout } = resolveMapping(header, rows, laidOver(earlier?.mapping, options.mapping));
  const isOwn = header.has('closed_at') && header.spellings.every((name) => name === '' || OWN_HEADERS.has(name));

  // Some writers end every row but the header with a separator.
  const named = header.columns.length;
  const isPadded = rows.every(({ cells }) => cells.length === named + 1 && isBlank(cells.slice(named)));
  const mapped = {
    header,
    by,
    isOwn,
    width: isPadded ? named + 1 : named,
    outcomes: options.outcomes ?? earlier?.outcomes ?? {},
    namesStrategies: !options.strategy,
  };
  return {
    name: isOwn ? 'Edgebook CSV' : 'Table of trades',
    open: () => ({ ...mappedReading(mapped), layout, pointByDefault: isOwn }),
  };
}
