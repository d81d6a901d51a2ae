import { beforeEach, describe, expect, test } from 'vitest';
import { inCommandWords } from '../../../lib/cli/flags';
import { DeskError } from '../../../lib/domain/errors';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { addStrategy } from '../../support/desk';
import { csv, importText, records, sendFile } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

const refusalOf = async (text: string, options = {}) => (await sendFile(head, text, options)).body.error;

describe('files as people save them', () => {
  const rows = ['closed_at,pnl,note', '2025-03-13 10:00,1200.50,"a, b"', '2025-03-14 11:00,-20,'];
  test.each([
    ['old Mac line ends', rows.join('\r')],
    ['a byte-order mark and CRLF', `\uFEFF${rows.join('\r\n')}`],
    [
      'a title, empty rows and a totals row',
      csv('My trades, March', '', rows[0], rows[1], ',,', rows[2], 'Total,1180.50,'),
    ],
    [
      'a block pasted from a spreadsheet',
      csv('Date\tTime\tP&L', '13 Mar 2025\t10:00 AM\t$1,200.50', '14 Mar 2025\t11:00 AM\t−$20'),
    ],
    [
      'spaces after the commas',
      csv('closed_at, pnl, note', '2025-03-13 10:00, 1200.50, "a, b"', '2025-03-14 11:00, -20, '),
    ],
    [
      'a space after only some commas',
      csv('closed_at, note, pnl', '2025-03-13 10:00,"a, b", 1200.50', '2025-03-14 11:00, , -20'),
    ],
    ['serial dates beside their times', csv('Date,Time,P&L', '45729,10:00,1200.50', '45730,11:00,-20')],
    [
      'a declared separator and serial dates',
      csv('sep=;', 'closed_at;pnl', '45729,41666667;1200,5', '45730,45833333;-20'),
    ],
    [
      'open trades and a deposit',
      csv(
        'opened_at,closed_at,type,pnl',
        ',2025-03-01,deposit,5000',
        '2025-03-15,,buy,',
        ',2025-03-13 10:00,buy,1200.5',
        ',2025-03-14 11:00,sell,-20',
      ),
    ],
  ])('%s', async (_, file) => {
    expect(await importText(head, file)).toMatchObject({
      trades: 2,
      netPnl: { USD: '1180.5' },
      firstClose: '2025-03-13T10:00:00.000Z',
      lastClose: '2025-03-14T11:00:00.000Z',
    });
  });

  test('times follow the chosen zone across a change of the clocks', async () => {
    const report = await importText(head, csv('closed_at,pnl', '2025-03-08 12:00,1', '2025-03-09 12:00,1'), {
      timezone: 'America/New_York',
    });
    expect([report.firstClose, report.lastClose]).toEqual(['2025-03-08T17:00:00.000Z', '2025-03-09T16:00:00.000Z']);
  });

  test('the value that decides the style may come many batches later', async () => {
    const file = csv('closed_at;pnl', ...Array(40_000).fill('01/02/2025 10:00;1,250'), '13/02/2025 10:00;0,5');
    expect(await importText(head, file, { dryRun: true })).toMatchObject({
      netPnl: { USD: '50000.5' },
      firstClose: '2025-02-01T10:00:00.000Z',
    });
  });

  test('a rebate is income', async () => {
    expect((await importText(head, csv('closed_at,gross_pnl,fees', '2025-03-13,10,-0.25'))).netPnl).toEqual({
      USD: '10.25',
    });
  });
});

describe('questions', () => {
  test('give each answer as an option to a script, and as flags on the command line', async () => {
    const { message, ...refusal } = await refusalOf(csv("Date,Profit,Broker's fee", '03/04/2025,10,2'));
    expect(message).toContain(`Before: subtract them (likely): mapping={"Profit":"gross_pnl","Broker's fee":"fees"}`);
    expect(message).toContain('With the day first: dateOrder=dmy');
    const read = () => Promise.reject(new DeskError('invalid', message, refusal));
    await expect(inCommandWords('march.csv', read)).rejects.toThrow(
      /^march.csv: there are 2 questions.*--map Profit=gross_pnl --map 'Broker'\\''s fee=fees'\n.*--date-order dmy/s,
    );
  });

  test('about bad rows name the flag on the command line', async () => {
    const { message, ...refusal } = await refusalOf(csv('closed_at,pnl', '2025-03-13,1', '2025-03-14,lots'));
    const read = () => Promise.reject(new DeskError('invalid', message, refusal));
    await expect(inCommandWords('march.csv', read)).rejects.toThrow(
      /^march.csv: 1 row cannot be imported.* use --skip-bad-rows.\nLine 3, pnl: /,
    );
  });

  test.each([
    ['decimalMark', csv('closed_at;pnl', '2025-03-13;1,250')],
    ['decimalMark', csv('closed_at;pnl', '2025-03-13;1,5', '2025-03-13;2.5')],
    ['dateOrder', csv('closed_at,pnl', '13/01/2025,1', '01/13/2025,1')],
    ['mapping', csv('Date,Profit,Commission', '2025-03-13,10,2')],
    ['mapping', csv('Date,Gross P&L,Commission', '2025-03-13,10,-2')],
    ['mapping', csv('closed_at,pnl,pnl', '2025-03-13,10,2')],
    ['outcomes', csv('closed_at,pnl,outcome', '2025-03-13,10,win', '2025-03-14,4,loss')],
  ])('%s is asked for in %j', async (field, file) => {
    expect(await refusalOf(file)).toMatchObject({ code: 'invalid', field });
    expect(await records(head)).toEqual({});
  });

  test('entries and exits with no P&L are refused as such', async () => {
    expect(
      (await refusalOf(csv('Time,Symbol,Quantity,Entry price,Exit price', '2025-03-13,SPY,1,4.1,4.3'))).message,
    ).toMatch(/has prices but no P&L/);
  });

  test('a mapping and its outcome words are remembered for the same columns', async () => {
    const header = 'When,Cash,How it went';
    const answers = {
      mapping: { When: 'closed_at', Cash: 'pnl', 'How it went': 'outcome' },
      outcomes: { Target: 'win', Stopped: 'loss' },
    };
    await importText(head, csv(header, '2025-03-13,10,Target', '2025-03-14,4,Stopped'), answers);
    await importText(head, csv(header, '2025-03-15,3,STOPPED'));
    expect(await records(head)).toEqual({ S: '1-2-0 3 USD' });
  });
});

describe('bad rows', () => {
  const file = csv(
    'closed_at,pnl,outcome,note',
    '2025-03-13,-10,loss,"two',
    'lines"',
    '2025-02-30,1,,',
    '2025-03-14,n/a,,',
    '2099-01-01,1,,',
    '2025-03-15,5,loss,',
    '2025-03-16,1,234.50,,x',
  );

  test('are named by line and column, and nothing is stored', async () => {
    const { badRows } = (await refusalOf(file)).details;
    expect(badRows).toMatchObject([
      { line: 4, column: 'closed_at' },
      { line: 5, column: 'pnl' },
      { line: 6, column: 'close time' },
      { line: 7, column: 'outcome' },
      { line: 8, problem: expect.stringContaining('5 cells') },
    ]);
    expect(await records(head)).toEqual({});
  });

  test('can be left out on purpose', async () => {
    expect(await importText(head, file, { skipBadRows: true })).toMatchObject({ added: 1, skipped: 5 });
  });

  test('a quote left open refuses the file whatever is chosen', async () => {
    const error = await refusalOf(csv('closed_at,pnl,note', '2025-03-13,1,"open', '2025-03-14,2,x'), {
      skipBadRows: true,
    });
    expect(error.message).toMatch(/line 2 has a quote/);
  });
});

describe('where rows go', () => {
  const mixed = csv('closed_at,pnl,currency', '2025-03-13,10,EUR', '2025-03-14,-4,usd');

  test('a preview shows the effect and stores nothing', async () => {
    const { strategies } = await importText(
      head,
      csv('closed_at,outcome', ...Array(6).fill('2025-03-13,win'), ...Array(2).fill('2025-03-13,loss')),
      { dryRun: true },
    );
    expect(strategies).toMatchObject([
      { id: null, created: true, before: { flat: { pEdge: 0.5 } }, after: { flat: { mean: 0.7 } } },
    ]);
    expect(await records(head)).toEqual({});
  });

  test('several currencies get a strategy each, and later files follow', async () => {
    await importText(head, mixed);
    await importText(head, csv('closed_at,pnl', '2025-04-01,€5'));
    await importText(head, csv('closed_at,P&L (GBP)', '2025-04-01,2'));
    expect(await records(head)).toEqual({
      'S (EUR)': '2-0-0 15 EUR',
      'S (GBP)': '1-0-0 2 GBP',
      'S (USD)': '0-1-0 -4 USD',
    });
    expect((await refusalOf(csv('closed_at,pnl', '2025-05-01,1'))).message).toMatch(/names no currency/);
  });

  test("rows in another currency than an existing strategy's go beside it", async () => {
    await addStrategy(head, 's');
    await importText(head, mixed);
    expect(await records(head)).toEqual({ 'S (EUR)': '1-0-0 10 EUR', s: '0-1-0 -4 USD' });
  });

  test('a zero with no sign does not split a file in euros', async () => {
    await importText(head, csv('closed_at,pnl', '2025-03-13,0', '2025-03-14,€3'));
    expect(await records(head)).toEqual({ S: '1-0-1 3 EUR' });
  });

  test("a trader cannot import into someone else's strategy", async () => {
    await addStrategy(head, 'Theirs');
    const file = csv('strategy,closed_at,pnl', 'Mine,2025-03-13,1', 'Theirs,2025-03-13,1');
    expect((await sendFile(await person('trader'), file, { strategy: undefined })).status).toBe(403);
    expect(await records(head)).toEqual({ Theirs: '0-0-0 0 USD' });
  });

  test('an upload that breaks off imports nothing', async () => {
    const body = new ReadableStream({
      start: (stream) => stream.enqueue(new TextEncoder().encode(mixed)),
      pull: (stream) => stream.error(new Error('Connection reset')),
    });
    const request = new Request('http://desk.example.com/api/v1/imports', {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { authorization: `Bearer ${head.token}` },
    } as RequestInit);
    const { POST } = await import('../../../app/api/v1/imports/route');
    expect((await POST(request, { params: Promise.resolve({}) })).ok).toBe(false);
    expect(await records(head)).toEqual({});
  });
});
