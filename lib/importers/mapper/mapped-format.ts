import { TRADE_ROLES, type Grouping, type Mapping, type OutcomeWords, type RowKinds } from '../../domain/import';
import type { Format, Given } from '../format';
import { demoIn, textsAbove } from '../formats/headings';
import { spelling, type Header } from '../header';
import { encodingProblemIn, quote, unreadable } from '../problems';
import { noticingSimulation } from '../simulation';
import type { Row } from '../table';
import { mappedReading } from './mapped-reading';
import { laidOver, resolveMapping, signatureOf } from './mapping';
import { findHeader, sampleUnder } from './suggest';

export interface MapperAnswers {
  mapping?: Mapping;
  outcomes?: OutcomeWords;
  rows?: RowKinds;
}

export interface MapperOptions extends MapperAnswers, Given {
  strategy?: string;
  grouping?: Grouping;
  /** The zone that the user named, if they did. */
  timezone?: string;
  /** The answers last given for a file with the same columns. */
  remembered?: (signature: string) => MapperAnswers | undefined;
}

const OWN_HEADERS = new Set(TRADE_ROLES.map(spelling));

function isOwnHeader(header: Header, { remembered }: MapperOptions): boolean {
  if (!header.has('closed_at') || header.spellings.some((name) => name !== '' && !OWN_HEADERS.has(name))) return false;
  // The first release had no such heading, so it took this for any other table, and what it was told still holds.
  return !(header.has('tags') && remembered?.(signatureOf(header) ?? ''));
}

/** Reads the product's own CSV and any other table of trades, by what its columns mean. */
export function mappedFormat(head: readonly Row[], options: MapperOptions, overruled?: Format): Format {
  const header = findHeader(head);
  const isOwn = isOwnHeader(header, options);
  // The product's own headings mean what its manual says, whatever was answered about an earlier file.
  const signature = isOwn ? undefined : signatureOf(header);
  const earlier = signature === undefined ? undefined : options.remembered?.(signature);
  const { table, layout } = resolveMapping(
    header,
    sampleUnder(header, head),
    laidOver(earlier?.mapping, options.mapping),
  );
  const { by } = table;
  // A garbled character in the P&L heading may have been its currency sign, so the file is refused.
  const amounts = (by.pnl ?? by.gross_pnl)?.[0]?.name ?? '';
  const problem = encodingProblemIn(amounts);
  if (problem) throw unreadable(`line ${header.row.line}, ${quote(amounts)} ${problem}.`);

  const mapped = {
    ...table,
    isOwn,
    simulation: isOwn ? undefined : demoIn(textsAbove(head, header)),
    rows: { ...earlier?.rows, ...options.rows },
    grouping: options.grouping,
    givenZone: options.timezone,
    outcomes: options.outcomes ?? earlier?.outcomes ?? {},
    namesStrategies: !options.strategy,
  };
  const remarks = overruled
    ? [`The mapping overrules what Edgebook knows of this format (${overruled.name}). Check the fees and the stage.`]
    : [];
  return {
    name: isOwn ? 'Edgebook CSV' : 'Table of trades',
    open: () => ({
      ...noticingSimulation(mappedReading(mapped, remarks), options.stage),
      layout: { ...layout, signature },
      outcomes: by.outcome && mapped.outcomes,
      pointByDefault: isOwn,
    }),
  };
}
