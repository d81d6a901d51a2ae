import type { ColumnRole, Mapping, RowKinds } from '../../domain/import';
import type { Layout } from '../format';
import { FORMATS } from '../formats';
import { demoIn, textsAbove } from '../formats/headings';
import { possibleHeaders, type Column, type Header } from '../header';
import { mappingOf, type MappedTable } from '../mapper/columns-by-role';
import type { MapperOptions } from '../mapper/mapped-format';
import { labelled, laidOver, resolveMapping, signatureOf, type Mapper } from '../mapper/mapping';
import { Sample } from '../mapper/sample';
import { findHeader, sampleUnder } from '../mapper/suggest';
import type { Row } from '../table';
import { zoneOf } from '../values/heading-zones';
import { fillDoubts, missingFillRoles } from './fill-questions';
import type { Conventions, FillTable } from './fill-table';
import { actionOfWord } from './fill-words';
import { platformTable } from './platforms';
import { suggestFillRoles } from './suggest-fills';
import { kindOf, kindSaidBy, madeNothing } from './table-kind';

const FILL_MAPPER: Mapper = { suggest: suggestFillRoles, missing: missingFillRoles, doubts: fillDoubts };
const LEAST_KNOWN_HEADINGS = 4;

export interface FoundFills {
  name: string;
  table: FillTable;
  /** For a file read through the column mapper. */
  layout?: Layout;
  rows: RowKinds;
}

/** The opening row with the most headings that fills have, if any has enough. */
function fillHeader(head: readonly Row[]): Header | undefined {
  const headers = possibleHeaders(head);
  const known = headers.map(
    (header) => suggestFillRoles(header, new Sample([])).filter((role) => role !== 'ignore').length,
  );
  return Math.max(...known) >= LEAST_KNOWN_HEADINGS ? headers[known.indexOf(Math.max(...known))] : undefined;
}

function conventionsIn({ header, by, sample }: MappedTable): Conventions {
  const [[side] = [], [realised] = []] = [by.side, by.realised_pnl];
  const paysToOpen =
    realised && madeNothing(realised, header, sample).filter((isNil, row) => isNil && sample.amounts(realised)[row]);
  return {
    isOneWay: side && sample.values(side).some((word) => actionOfWord(word)?.mark === 'flip'),
    isRealisedNet: paysToOpen && paysToOpen.length > sample.rows.length / 10,
  };
}

function rolesOf({ header, by }: Pick<FillTable, 'header' | 'by'>): Mapping {
  const roles = Object.entries(by) as [ColumnRole, Column[]][];
  return mappingOf(
    labelled(header),
    ({ index }) => roles.find(([, columns]) => columns.some((column) => column.index === index))?.[0] ?? 'ignore',
  );
}

/** Adds what the rows around the header say. */
function placed(table: Omit<FillTable, 'firstRows'>, head: readonly Row[]): FillTable {
  const titles = textsAbove(head, table.header);
  const zone = titles.map((text) => /time ?zone: ?(.+)/i.exec(text)?.[1]).find(Boolean);
  return {
    ...table,
    firstRows: sampleUnder(table.header, head).rows,
    offset: zone === undefined ? undefined : zoneOf(zone)?.offset,
    simulation: table.simulation ?? (table.isStatement ? undefined : demoIn(titles)),
  };
}

/** Undefined unless the file lists fills. Throws whatever has to be asked about its columns. */
export function findFills(head: readonly Row[], options: MapperOptions): FoundFills | undefined {
  const given = kindSaidBy(options.mapping);
  if (given === 'trades' || (!given && FORMATS.some((format) => format.open(head)))) return undefined;
  const platform = platformTable(head);
  const header = platform?.header ?? fillHeader(head) ?? findHeader(head);
  const signature = signatureOf(header);
  const earlier = signature === undefined ? undefined : options.remembered?.(signature);
  const said = given ?? kindSaidBy(earlier?.mapping);
  if (said === 'trades') return undefined;
  if (platform && !options.mapping)
    return { name: platform.name, table: placed(platform, head), rows: options.rows ?? {} };

  const sample = sampleUnder(header, head);
  if (!said && !platform && kindOf(header, sample) === 'trades') return undefined;
  // A mapping corrects a platform's description, whose other columns and conventions still hold.
  const before = platform ? rolesOf(platform) : kindSaidBy(earlier?.mapping) === 'trades' ? {} : earlier?.mapping;
  const { table, layout } = resolveMapping(header, sample, laidOver(before, options.mapping), FILL_MAPPER);
  return {
    name: platform?.name ?? 'Table of fills',
    table: placed({ ...(platform ?? conventionsIn(table)), header, by: table.by, mapped: table }, head),
    layout: platform ? { ...layout, signature: undefined } : layout,
    rows: { ...earlier?.rows, ...options.rows },
  };
}
