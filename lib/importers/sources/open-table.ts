import { createReadStream, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { inMegabytes, MAX_FILE_BYTES, tooLarge } from '../limits';
import { unreadable } from '../problems';
import type { Table } from '../table';
import { csvTable } from './csv';
import { flexRows } from './flex-xml';
import { resultAmong } from './freqtrade-result';
import { htmlRows } from './html';
import { jsonTable } from './json';
import { markupTable } from './markup';
import { checkEncoding, openingText, streamText, type TextFile } from './text';
import { WORKBOOK_PART } from './workbook';
import { xlsxTable, type SheetChoice } from './xlsx';
import { Zip } from './zip';

/** Files that hold no table that can be read, by their first bytes in hexadecimal. */
const REFUSALS: [RegExp, string][] = [
  [/^d0cf11e0/, 'is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.'],
  [/^255044462d/, 'is a PDF. Export the trades from the platform as CSV, XLSX or HTML.'],
  [/^(89504e47|ffd8ff|47494638|52494646.{8}57454250)/, 'is a picture. Export the trades as CSV, XLSX or HTML.'],
  [/^(1f8b|377abcaf|526172211a)/, 'is a compressed archive. Unpack it, and import the file inside.'],
];

const HTML = /^\s*<[^]*?(?<=<)(!doctype html|html|table)[\s>]/i;
const XML = /^\s*<(\?xml|!|Flex)/;
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{])/;

async function zippedTable(path: string, chooseSheet: SheetChoice): Promise<Table> {
  const zip = await Zip.open(path);
  if (zip.names.includes(WORKBOOK_PART)) return xlsxTable(zip, chooseSheet);
  const result = resultAmong(zip.names);
  if (result) return jsonTable(zip.text(result), zip.sizeOf(result));
  throw unreadable('is not an .xlsx workbook. Save a spreadsheet as .xlsx or CSV; unpack a zip and import one file.');
}

async function tableIn(source: TextFile, chooseSheet: SheetChoice): Promise<Table> {
  const { path, size } = source;
  const signature = (await buffer(createReadStream(path, { end: 15 }))).toString('hex');
  if (/^504b0[35]0[46]/.test(signature)) return zippedTable(path, chooseSheet);
  const refusal = REFUSALS.find(([start]) => start.test(signature));
  if (refusal) throw unreadable(refusal[1]);

  const opening = await openingText(source);
  if (opening.slice(0, 200).includes('\0'))
    throw unreadable('is not text that can be read. Save it as "CSV UTF-8" or XLSX.');
  if (JSON_START.test(opening)) return jsonTable(streamText(source).chunks, size);
  // An Excel 2003 XML workbook has a Table element too.
  if (HTML.test(opening) && !opening.includes('<Workbook')) return markupTable(source, 'html', htmlRows);
  return XML.test(opening) ? markupTable(source, 'xml', flexRows) : csvTable(source, opening);
}

interface Opening {
  /** Asked only if the file is a workbook. */
  chooseSheet: SheetChoice;
  encoding: string | undefined;
}

/** Opens a file by what it holds, whatever it is named. */
export async function openTable(path: string, { chooseSheet, encoding }: Opening): Promise<Table> {
  checkEncoding(encoding);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw unreadable(found ? 'is a folder or a pipe, not a file.' : 'there is no such file.');
  const { size } = found;
  if (size > MAX_FILE_BYTES) throw tooLarge(`is larger than ${inMegabytes(MAX_FILE_BYTES)}`);
  const table = await tableIn({ path, size, encoding }, chooseSheet);
  if (table.head.length === 0) throw unreadable('is empty. Export it again.');
  return table;
}
