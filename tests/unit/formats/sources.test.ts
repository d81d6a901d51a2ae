import { describe, expect, test } from 'vitest';
import { cellsOf, open, read, utf16, workbook, workbookParts, zip } from './files';

const TRADES = [
  ['close_time', 'pnl'],
  ['2025-03-03', 10],
];

describe('XLSX', () => {
  test('gives each kind of cell its value', async () => {
    const strings = '<si><r><t>Mean </t></r><r><t>&amp; revert</t></r><rPh><t>guide</t></rPh></si>';
    const row = [
      '<c t="s"><v>0</v></c>',
      '<c s="1"><v>45719.604166666664</v></c>',
      '<c s="2"><v>45719</v></c>',
      '<c s="3"><v>0.07</v></c>',
      '<c s="4"><f>0.1+0.2</f><v>0.30000000000000004</v></c>',
      '<c r="G1" t="e"><v>#N/A</v></c>',
      '<c><f>A1</f></c>',
    ];
    expect(await cellsOf(workbook({ Sheet: [row] }, { strings }))).toEqual([
      ['Mean & revert', new Date('2025-03-03T14:30Z'), new Date('2025-03-03'), '7%', 0.3, '', '#N/A', '#UNCALCULATED'],
    ]);
  });

  test('counts days from 1904 where the workbook does', async () => {
    const file = workbook({ Sheet: [['<c s="1"><v>44257</v></c>']] }, { properties: 'date1904="1"' });
    expect(await cellsOf(file)).toEqual([[new Date('2025-03-03')]]);
  });

  test('reads parts in UTF-16', async () => {
    expect(await cellsOf(zip(workbookParts({ Sheet: TRADES }), utf16))).toEqual(TRADES);
  });

  test('finds the sheet with the trades, and says so', async () => {
    const table = await open(workbook({ Notes: [['Plan'], ['Be patient']], Log: TRADES }));
    expect(table.head.map(({ cells }) => cells)).toEqual(TRADES);
    expect(table.remarks).toEqual([expect.stringContaining('"Log"')]);
  });

  test('does not choose between sheets that are alike', async () => {
    await expect(open(workbook({ March: TRADES, April: TRADES }))).rejects.toThrow(/"March" and "April"/);
  });

  function claiming(size: number) {
    const file = Buffer.from(workbook({ Sheet: [['x'.repeat(100_000)]] }));
    // The unpacked size in the directory entry of the last part, which is the sheet.
    file.writeUInt32LE(size, file.lastIndexOf('PK\x01\x02') + 24);
    return file;
  }

  test('refuses a workbook that unpacks past the limit, or past what it claims', async () => {
    await expect(open(claiming(600 * 2 ** 20))).rejects.toMatchObject({ code: 'too_large' });
    await expect(open(claiming(1000))).rejects.toThrow(/damaged/);
  });
});

test('HTML is laid out as a browser shows it', async () => {
  const html = `<table><tr><td rowspan=2>a<td class="hidden" colspan=8>no<td colspan=2><b>b</b>&nbsp;c<td>d
    <tr><td style="display: none">no<td>e<script>no</script></table>`;
  expect(await cellsOf(utf16(html))).toEqual([
    ['a', 'b c', '', 'd'],
    ['a', 'e'],
  ]);
});

test('entities that an XML file declares stay as text', async () => {
  const xml = `<!DOCTYPE x [<!ENTITY name "expanded">]><FlexQueryResponse><Trades>
    <Trade symbol="&name;&amp;" dateTime="20250303" fifoPnlRealized="1"/></Trades></FlexQueryResponse>`;
  expect((await read(xml)).trades).toMatchObject([{ symbol: '&name;&' }]);
});

test('a JSON list goes to the column mapper', async () => {
  expect((await read('[{"close_time": "2025-03-03", "pnl": -1.5, "ratio": NaN}]')).pnls).toEqual(['-1.5']);
});

test.each([
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as \.xlsx/],
  ['a PDF', '%PDF-1.7', /is a PDF/],
  ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), /is a picture/],
  ['another binary', Buffer.from('7f454c4602010100', 'hex'), /is not text/],
  ['another zip', zip({ 'a.csv': 'a' }), /unpack a zip/],
  ['half a workbook', workbook({ Sheet: TRADES }).slice(0, 400), /cut short/],
  ['half a page', '<html><table><tr><td>1', /cut short/],
  ['half a Flex statement', '<FlexQueryResponse><Trades><Trade a="1"/>', /cut short/],
  ['half a JSON file', '{"strategy": {', /cut short/],
  ['other XML', '<?xml version="1.0"?><Workbook><Table></Table></Workbook>', /is XML, but not/],
  ['other JSON', '{"Strategy": {"run_id": "1"}}', /no list of trades/],
  ['deep JSON', '['.repeat(500), /nested/],
  ['deep HTML', `<html>${'<div>'.repeat(500)}`, /nested/],
  ['nothing', '', /is empty/],
])('refuses %s', async (_, content, message) => {
  await expect(open(content)).rejects.toThrow(message);
});
