import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';
import type { BadRow } from '../../../lib/domain/import';
import { toDecimalOrNull } from '../../../lib/domain/money/money';
import type { Given } from '../../../lib/importers/format';
import { openTable } from '../../../lib/importers/sources/open-table';
import { TradeFile } from '../../../lib/importers/trade-file';
import { tradeSheet } from '../../../lib/importers/trade-sheet';

const folder = mkdtempSync(join(tmpdir(), 'edgebook-formats-'));
let count = 0;
afterAll(() => rmSync(folder, { recursive: true }));

/** Files have no extension, since only their content may decide how they are read. */
export function open(content: string | Uint8Array, encoding?: string) {
  const path = join(folder, String(count++));
  writeFileSync(path, content);
  return openTable(path, { chooseSheet: tradeSheet(), encoding });
}

export async function cellsOf(content: string | Uint8Array) {
  return (await open(content)).head.map(({ cells }) => cells);
}

type Options = Given & { timezone?: string; encoding?: string };

export async function read(content: string | Uint8Array, options: Options = { timezone: 'UTC' }) {
  const file = new TradeFile(await open(content, options.encoding), { deskZone: 'UTC', strategy: 'Any', ...options });
  const bad: BadRow[] = [];
  const skipped: Record<string, number> = {};
  const trades = [];
  for await (const batch of file.rows((row) => bad.push(row))) {
    for (const item of batch) {
      if (typeof item === 'string') skipped[item] = (skipped[item] ?? 0) + 1;
      else {
        const { facts, strategy, currencies } = item;
        const [pnl, fees] = [facts.pnl, facts.fees].map(toDecimalOrNull);
        const closed = new Date(facts.closedAt).toISOString().slice(0, 16);
        trades.push({ ...facts, pnl, fees, closed, strategy, currency: currencies?.[0] });
      }
    }
  }
  const remarks = file.reading.finish?.() ?? [];
  const ownTotal = toDecimalOrNull(file.reading.ownTotal?.() ?? null);
  const positions = new Set(trades.map(({ positionId }, index) => positionId ?? index)).size;
  const pnls = trades.map(({ pnl }) => pnl);
  return { format: file.format.name, trades, pnls, positions, skipped, bad, remarks, ownTotal };
}

export const lines = (...rows: string[]) => rows.join('\r\n');
export const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** A page with one table. Cells are separated by `|`, and `text*3` spans three columns. */
export function page(rows: string[], title = 'Report') {
  const cell = (text: string) => `<td colspan=${text.split('*')[1] ?? 1}>${text.split('*')[0]}</td>`;
  const body = rows.map((row) => `<tr>${row.split('|').map(cell).join('')}</tr>`).join('\n');
  return `<html><head><title>${title}</title></head><body><table>\n${body}\n</table></body></html>`;
}

export function zip(parts: Record<string, string>, encode: (text: string) => Uint8Array = strToU8) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, encode(text)])));
}

/** Cells are text, numbers or a `<c>` element. Style 1 is a date, 2 a custom date, 3 a percentage and 4 money. */
export function workbookParts(sheets: Record<string, (string | number)[][]>, { properties = '', strings = '' } = {}) {
  const cell = (value: string | number) => {
    if (typeof value === 'number') return `<c><v>${value}</v></c>`;
    return value.startsWith('<c') ? value : `<c t="inlineStr"><is><t>${value.replace('&', '&amp;')}</t></is></c>`;
  };
  const names = Object.keys(sheets);
  const listed = names.map((name, index) => `<sheet name="${name}" r:id="s${index}"/>`).join('');
  const links = names.map((_, index) => `<Relationship Id="s${index}" Target="/xl/sheet${index}.xml"/>`).join('');
  const others = ['styles', 'sharedStrings'].map((part) => `<Relationship Type="x/${part}" Target="${part}.xml"/>`);
  const formats = [0, 22, 164, 10, 165].map((id) => `<xf numFmtId="${id}"/>`).join('');
  return {
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${listed}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}${others.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/>
      <numFmt numFmtId="165" formatCode="0.00 &quot;USD&quot;;[Red]-0.00"/>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${formats}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/sheet${index}.xml`,
        `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export const workbook = (...given: Parameters<typeof workbookParts>) => zip(workbookParts(...given));
