import { expect, test } from 'vitest';
import { read, workbookParts, zip } from './files';

function shownAs(code: string, currency = '') {
  const rows = [
    ['Date', 'P&L', 'Currency'],
    ['2025-03-03', '<c s="4"><v>1.234</v></c>', currency],
  ];
  const parts = workbookParts({ Sheet: rows });
  const written = `"165" formatCode="${code.replaceAll('"', '&quot;')}"`;
  return read(
    zip({ ...parts, 'xl/styles.xml': parts['xl/styles.xml'].replace(/"165" formatCode=".*?"/, () => written) }),
  );
}

test.each([
  ['#,##0.00\\ "€";[Red]\\-#,##0.00\\ "€"', 'EUR'],
  ['[$£-809]#,##0.00', 'GBP'],
  ['#,##0.00\\ [$CHF]', 'CHF'],
  ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', 'USD'],
  ['\\¥#,##0', 'JPY'],
  ['_-* #,##0.00\\ _€_-', undefined],
  ['[$-409]0.00', undefined],
  ['0.0,"K"', undefined],
])('the format %s shows the currency %s', async (code, currency) => {
  expect((await shownAs(code)).trades).toMatchObject([{ pnl: '1.234', currency }]);
});

test("a currency column outranks a cell's format", async () => {
  expect((await shownAs('"$"0.00', 'EUR')).trades).toMatchObject([{ currency: 'EUR' }]);
});

test.each(['0.00%', '0.00"%"', '0.00\\%', '0.0"R"', '0 "pips"'])('the format %s is not money', async (code) => {
  expect(await shownAs(code)).toMatchObject({ trades: [], bad: [{ line: 2, column: 'P&L' }] });
});
