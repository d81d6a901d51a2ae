import { posix } from 'node:path';
import { inMegabytes, MAX_HELD_BYTES, MAX_SHEETS, tooLarge } from '../limits';
import { collect, type Attributes, type Collector, type Listener } from './markup';
import { numberFormatOf, type NumberFormat } from './number-format';
import type { Zip } from './zip';

export const WORKBOOK_PART = 'xl/workbook.xml';

/** What a sheet's cells refer to. */
export interface Workbook {
  /** Only the visible sheets. */
  sheets: { name: string; part: string }[];
  strings: string[];
  /** By style number. */
  formats: NumberFormat[];
  startsIn1904: boolean;
}

async function gather<Item>(zip: Zip, part: string | undefined, collector: Collector<Item>): Promise<Item[]> {
  if (!part) return [];
  if (zip.sizeOf(part) > MAX_HELD_BYTES) throw tooLarge(`holds more than ${inMegabytes(MAX_HELD_BYTES)} of text`);
  const batches: Item[][] = [];
  for await (const batch of collect(zip.text(part), 'xml', collector)) batches.push(batch);
  return batches.flat();
}

function elements(wanted: string): Collector<Attributes> {
  return (emit) => ({ open: (name, attributes) => name === wanted && emit(attributes) });
}

/** Collects the text inside each `holder` element, joining its pieces and leaving out phonetic guides and formulas. */
export function texts(holder: string, emit: (text: string) => void): Required<Listener> {
  let [value, isValue, isGuide] = ['', false, false];
  return {
    open(name) {
      if (name === holder) value = '';
      isGuide ||= name === 'rPh';
      isValue = !isGuide && (name === 't' || name === 'v');
    },
    text(text) {
      if (isValue) value += text;
    },
    close(name) {
      isValue = false;
      if (name === 'rPh') isGuide = false;
      if (name === holder)
        emit(value.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16))));
    },
  };
}

function styleFormats(emit: (format: NumberFormat) => void): Listener {
  const codes = new Map<string | undefined, string | undefined>();
  let isCellStyle = false;
  return {
    open(name, { numFmtId, formatCode }) {
      isCellStyle ||= name === 'cellXfs';
      if (name === 'numFmt') codes.set(numFmtId, formatCode);
      if (name === 'xf' && isCellStyle) emit(numberFormatOf(Number(numFmtId), codes.get(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') isCellStyle = false;
    },
  };
}

export async function readWorkbook(zip: Zip): Promise<Workbook> {
  const links = await gather(zip, 'xl/_rels/workbook.xml.rels', elements('Relationship'));
  const partOf = (link: Attributes | undefined): string | undefined =>
    link?.Target && posix.resolve('/xl', link.Target).slice(1);
  const partOfType = (type: string): string | undefined =>
    links
      .filter(({ Type }) => Type?.endsWith(type))
      .map(partOf)
      .find((part) => zip.names.some((name) => name.toLowerCase() === part?.toLowerCase()));

  const listed = await gather(zip, WORKBOOK_PART, elements('sheet'));
  if (listed.length > MAX_SHEETS) throw tooLarge(`has more than ${MAX_SHEETS} sheets`);
  const [properties] = await gather(zip, WORKBOOK_PART, elements('workbookPr'));
  return {
    sheets: listed.flatMap(({ name = '', state = 'visible', ...rest }) => {
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      const part = partOf(links.find(({ Id }) => Id === id));
      return part && state === 'visible' ? { name, part } : [];
    }),
    strings: await gather<string>(zip, partOfType('/sharedStrings'), (emit) => texts('si', emit)),
    formats: await gather(zip, partOfType('/styles'), styleFormats),
    startsIn1904: ['1', 'true'].includes(properties?.date1904 ?? ''),
  };
}
