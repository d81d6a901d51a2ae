import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, withLikelyAnswers, questionsOf, records, sendFile, tradesOf } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

/** Expects questions with these options, all at once, and imports with their likely answers. */
async function importOnceAsked(file: string, options: string[], given = {}) {
  const questions = await questionsOf(head, file, given);
  expect(questions.map(({ option }) => option)).toEqual(options);
  expect((await sendFile(head, file, given)).status).toBe(400);
  expect(await records(head)).toEqual({});
  return importText(head, file, { ...withLikelyAnswers(questions, given) });
}

const badRowsOf = async (text: string) => (await sendFile(head, text)).body.error.details.badRows;

describe('rows that are not closed trades', () => {
  const ledger = (names: string, transfer: string, fee: string, funding: string, result: string) =>
    csv(
      names,
      `2025-03-03 08:00:00,${transfer},1000,USDT,`,
      `2025-03-03 09:00:00,${fee},-0.4,USDT,BTCUSDT`,
      `2025-03-03 16:00:00,${funding},-0.1,USDT,BTCUSDT`,
      `2025-03-03 17:00:00,${result},25,USDT,BTCUSDT`,
      `2025-03-03 17:00:00,${fee},-0.4,USDT,BTCUSDT`,
      `2025-03-04 10:00:00,${result},12,USDT,ETHUSDT`,
      `2025-03-04 10:00:00,${fee},-0.2,USDT,ETHUSDT`,
    );

  test.each([
    [2, ledger('Time,Type,Amount,Asset,Symbol', 'TRANSFER', 'COMMISSION', 'FUNDING_FEE', 'REALIZED_PNL')],
    [3, ledger('Time,Typ,Amount,Asset,Symbol', 'Siirto', 'Palkkio', 'Rahoitus', 'Tulos')],
  ])('an income ledger raises %i questions about its kinds of row', async (count, file) => {
    const report = await importOnceAsked(file, Array(count).fill('rows'), { mapping: { Amount: 'pnl' } });
    expect(report).toMatchObject({ wins: 2, losses: 0, netPnl: { USDT: '37' } });
  });

  const fills = (heading: string, opens: string, closes: string, onOpening: string) =>
    csv(
      `Time,${heading},Net P&L,Fee`,
      ...[30, -10, 20].flatMap((pnl, day) => [
        `2025-03-0${day + 3} 09:00,${opens},${onOpening.replace('SAME', String(pnl))},0.5`,
        `2025-03-0${day + 3} 10:00,${closes},${pnl},0.5`,
      ]),
    );

  test.each([
    ['zero', fills('Suunta', 'Avaus', 'Sulku', '0')],
    ['nothing', fills('Suunta', 'Avaus', 'Sulku', '')],
    ['minus their fee', fills('Suunta', 'Avaus', 'Sulku', '-0.5')],
    ['minus a fee that no column shows', fills('Suunta', 'Avaus', 'Sulku', '-0.3')],
    ["the exit's P&L", fills('Suunta', 'Avaus', 'Sulku', 'SAME')],
    ['zero, marked by a code', fills('entry', '0', '1', '0')],
    ['zero, marked by nothing', fills('Desk', 'A', 'A', '0')],
  ])('opening fills that carry %s', async (_, file) => {
    expect(await importOnceAsked(file, ['rows'])).toMatchObject({
      trades: 3,
      netPnl: { USD: '40' },
      firstClose: '2025-03-03T10:00:00.000Z',
    });
  });

  test('a running total under each trade', async () => {
    const rows = ['Rivi,30', 'Kertymä,30', 'Rivi,-50', 'Kertymä,-20', 'Rivi,25', 'Kertymä,5'];
    const file = csv('Date,Laji,P&L', ...rows.map((row) => `2025-03-03,${row}`));
    expect(await importOnceAsked(file, ['rows'])).toMatchObject({ trades: 3, netPnl: { USD: '5' } });
  });

  const weeks = (label: string) =>
    csv(
      'Date,Symbol,Net P&L',
      ...['ES,120', 'ES,-50', `${label} 11,70`, 'ES,30', 'NQ,45', `${label} 12,75`].map((row) => `2025-03-14,${row}`),
    );

  test('dated subtotals', async () => {
    expect(await importText(head, weeks('Week'), { dryRun: true })).toMatchObject({
      trades: 4,
      netPnl: { USD: '145' },
    });
    expect(await importOnceAsked(weeks('Vecka'), ['rows'])).toMatchObject({ trades: 4, netPnl: { USD: '145' } });
  });

  test("subtotals are not taken for the file's own total", async () => {
    const file = csv('Date,P&L', '2025-03-03,5', '2025-03-04,2', 'Total,7', '2025-03-10,-3', 'Total,-3');
    expect(await importText(head, file)).toMatchObject({ trades: 3, ownTotal: null });
  });

  test('round amounts that add up by chance are trades', async () => {
    const rows = [100, 100, 200, -100, -100, -200, 100, 100, 200].map((pnl) => `2025-03-14,ES,Weekly,${pnl}`);
    expect((await importText(head, csv('Date,Symbol,Chart,Net P&L', ...rows))).trades).toBe(9);
  });

  test('an open trade that only its direction marks', async () => {
    const file = csv('Date,Trade,P&L', '2025-03-03,Long,5', '2025-03-04,Short,-2', '2025-03-05,Open Long,9');
    expect(await importOnceAsked(file, ['rows'])).toMatchObject({ trades: 2, netPnl: { USD: '3' } });
  });

  test('a deposit that comes after thousands of trades', async () => {
    const trades = Array.from({ length: 30_000 }, (_, at) => `2025-03-03,ES,Kauppa,${at % 2 ? 7 : -5}`);
    const file = csv('Date,Symbol,Laji,P&L', ...trades, '2025-03-04,,Talletus,6');
    expect(await questionsOf(head, file)).toMatchObject([{ text: expect.stringContaining('"Talletus"') }]);
  });

  test('can be called trades after all', async () => {
    const file = csv('Date,P&L', '2025-03-03,0', '2025-03-04,0', '2025-03-04,0', '2025-03-05,4');
    const [{ choices }] = await questionsOf(head, file);
    expect(await importText(head, file, { ...choices[1].answer })).toMatchObject({ wins: 1, scratches: 3 });
  });

  test("a journal's own labels and figures raise no question", async () => {
    const file = csv(
      'Date,Symbol,Side,Qty,Entry price,Stop,Exit reason,Session,Mood,R,P&L,Expiry,Notes',
      '2025-03-03,ES,Long,1,5000.25,4990.5,Target,Open,Calm,2.0,400,2025-03-21,',
      '2025-03-04,NQ,Short,2,20100.5,20120.5,Stop,Open,Calm,-1.0,-20,2025-03-21,chased it',
      '2025-03-05,ES,Long,1,5010.25,5000.5,Stop,Lunch,Tired,-1.0,-25,2025-03-21,',
      '2025-03-06,CL,Long,1,70.25,70.05,BE,Close,Calm,0,0,2025-03-21,',
      '2025-03-07,ES,Short,1,,5030.5,Target,Lunch,Bored,1.5,310,2025-03-21,',
    );
    expect(await importText(head, file)).toMatchObject({ trades: 5, netPnl: { USD: '665' } });
  });
});

describe('columns of money', () => {
  test.each([
    ['Profit,Brokerage,STT,Stamp Duty', '100,1.5,2,0.5', '96'],
    ['Profit,Commission,Swap', '100,-3,1', '98'],
    ['Profit,Palkkio', '100,1.5', '98.5'],
    ['Profit,Brokerage,GST,All charges', '100,2,1,3', '97'],
    ['P&L,Commission', '100,3', '100'],
    ['P&L,Commission', '42.00,1.24', '40.76'],
    ['Profit,Commission', '40.76,1.24', '40.76'],
    ['P&L,P&L after costs', '100,97', '97'],
    ['Gross P&L,Commission,Levy', '100,3,0.5', '96.5'],
    ['Outcome,Net Amount', 'win,97', '97'],
  ])('%s: %s comes to %s', async (names, values, net) => {
    const report = await importOnceAsked(csv(`Date,${names}`, `2025-03-03,${values}`), ['mapping']);
    expect(report.netPnl).toEqual({ USD: net });
  });

  test.each([
    ['Date,Net P&L,Commission,Levy', '97,2,1'],
    ['Date,P&L,Commission,Before', '97,3,100'],
    ['close_time,pnl,fees', '97,3'],
    ['Date,P&L,Commission', '97,0'],
  ])('%s is net with no question', async (names, values) => {
    expect((await importText(head, csv(names, `2025-03-03,${values}`))).netPnl).toEqual({ USD: '97' });
  });

  test('fees and a currency are accounted for where no heading is known', async () => {
    const file = csv('Fecha;Beneficio bruto;Comisión;Divisa', '14/03/2025;2,00;4,90;EUR', '17/03/2025;-80,00;4,90;EUR');
    expect(await importOnceAsked(file, ['mapping', 'mapping'])).toMatchObject({ losses: 2, netPnl: { EUR: '-87.8' } });
  });

  test.each([
    ['Profit,Currency (Profit)', '5,GBP', 'GBP'],
    ['P&L,Account Currency', '5,EUR', 'EUR'],
    ['Net P&L (Rs.)', '5', 'INR'],
    ['P&L[円]', '5', 'JPY'],
    ['P&L', '5원', 'KRW'],
  ])('%s: %s is in %s', async (names, values, currency) => {
    expect((await importText(head, csv(`Date,${names}`, `2025-03-03,${values}`))).netPnl).toEqual({ [currency]: '5' });
  });

  test('pence are not pounds', async () => {
    await importText(head, csv('Date,Currency,P&L', '2025-03-03,GBP,12.00', '2025-03-04,GBp,-450'));
    expect(await records(head)).toEqual({ 'S (GBP)': '1-0-0 12 GBP', 'S (GBX)': '0-1-0 -450 GBX' });
  });

  test('the currency that is assumed is shown, and can be named', async () => {
    const file = csv('Date,P&L', '2025-03-03,5');
    expect(await importText(head, file, { dryRun: true })).toMatchObject({ currencyAssumed: 'USD' });
    expect(await importText(head, file, { currency: 'inr' })).toMatchObject({
      currencyAssumed: null,
      netPnl: { INR: '5' },
    });
    const dollars = await importText(head, csv('Date,P&L', '2025-03-03,$5', '2025-03-04,€2'), {
      currency: 'CAD',
      strategy: 'T',
    });
    expect(dollars.netPnl).toEqual({ CAD: '5', EUR: '2' });
  });
});

describe('columns of times', () => {
  test.each([
    ['Trade Date,Execution Time', '07/17/2025,07:10:00'],
    ['Date,Time', '2025-07-17,11:10:00 EDT'],
    ['Date,Time', '2025-07-17,11:10 ET'],
    ['Date,Time', '2025-07-17,17:10:00+02:00'],
    ['Time,Date', '07:10,2025-07-17'],
    ['Time,Open date,Time,Close date', '09:00,2025-07-10,07:10,2025-07-17'],
    ['Closed at', '07:10:00 17/07/2025'],
    ['Close time,Close date', '2025/07/17 07:10:00,2025/07/17'],
    ['Date,Time', '2025年7月17日,07:10'],
    ['DateUtc', '2025-07-17 15:10'],
    ['UTC_Time', '2025-07-17 15:10'],
    ['Close time (EST)', '2025-07-17 11:10'],
    ['Close time,Time zone', '2025-07-17 16:10,Europe/London'],
  ])('%s: %s', async (names, values) => {
    // Anchorage is eight hours behind UTC in July.
    const report = await importText(head, csv(`${names},P&L`, `${values},5`), { timezone: 'America/Anchorage' });
    expect(report.lastClose).toBe('2025-07-17T15:10:00.000Z');
  });

  test.each([
    ['mapping', 'Date,Ex. date', '2025-03-03,2025-03-20', '2025-03-20T00:00'],
    ['mapping', 'Date,Time,Ex. date,Ex. time', '2025-03-03,09:00,2025-03-20,15:10', '2025-03-20T15:10'],
    ['mapping', 'Date,Myyty', '13.03.2025,20.03.2025', '2025-03-20T00:00'],
    ['mapping', 'Date,Kello', '2025-03-20,15:10', '2025-03-20T15:10'],
    ['timezone', 'Close time (IST)', '2025-03-20 15:10', '2025-03-20T09:40'],
  ])('a question of %s is raised by %s', async (option, names, values, closed) => {
    const report = await importOnceAsked(csv(`${names},P&L`, `${values},5`), [option]);
    expect(report.lastClose).toBe(`${closed}:00.000Z`);
  });

  test('dates that lie closer together with the year first are asked about', async () => {
    const file = csv('Time,Realized PnL', '25-03-14 09:00:00,50', '25-03-17 12:00:00,-20', '25-04-02 12:00:00,8');
    expect(await importOnceAsked(file, ['dateOrder'])).toMatchObject({
      firstClose: '2025-03-14T09:00:00.000Z',
      lastClose: '2025-04-02T12:00:00.000Z',
    });
  });

  test('dates that lie closer together with the year last are not', async () => {
    const report = await importText(head, csv('Date,P&L', '14/03/25,50', '17/03/25,-20'));
    expect(report.firstClose).toBe('2025-03-14T00:00:00.000Z');
  });
});

describe('positions', () => {
  const rows = (opened: string) => [100, -30, -30].map((pnl) => `${opened},2025-03-03 16:00,ES,long,${pnl}`);
  const NAMES = 'Entry date,Exit date,Symbol,Side,P&L';

  test.each([
    ['2025-03-03', undefined, '1-2-0'],
    ['2025-03-03', 'on', '1-0-0'],
    ['2025-03-03 09:30', undefined, '1-0-0'],
    ['2025-03-03 09:30', 'off', '1-2-0'],
  ])('three trades entered at %s, with grouping %s, rank as %s', async (opened, grouping, record) => {
    await importText(head, csv(NAMES, ...rows(opened)), { grouping });
    expect(await records(head)).toEqual({ S: `${record} 40 USD` });
  });

  test('need no column for the side', async () => {
    const file = csv('Entry time,Exit time,Symbol,Suunta,P&L', ...rows('2025-03-03 09:30'));
    expect((await importText(head, file)).positions).toBe(1);
  });

  test('an id belongs to its account', async () => {
    await importText(
      head,
      csv('Account,Position ID,Close time,Net P&L', 'A,1001,2025-03-03,50', 'B,1001,2025-04-09,-80'),
    );
    expect(await records(head)).toEqual({ S: '1-1-0 -30 USD' });
  });
});

describe('rows that were dropped or cut', () => {
  test('a P&L with no exit date', async () => {
    const file = csv('Entry date,Exit date,Exit price,P&L', '2025-03-03,2025-03-04,10,5', '2025-03-05,,12,-9');
    expect(await importOnceAsked(file, ['rows'])).toMatchObject({ trades: 2, lastClose: '2025-03-05T00:00:00.000Z' });
  });

  test('a trade that equals the sum so far is no total', async () => {
    const rows = ['2025-03-03,ES,5', '2025-03-04,ES,7'];
    expect(await badRowsOf(csv('Date,Symbol,P&L', ...rows, ',NQ,12'))).toMatchObject([{ line: 4, column: 'Date' }]);
    expect(await badRowsOf(csv('Date,P&L', '2025-03-03,5', ',5'))).toMatchObject([{ line: 3, column: 'Date' }]);
    expect((await importText(head, csv('Date,Symbol,P&L', ...rows, '2025-03-05,SUM,12'))).trades).toBe(3);
  });

  test('a last row that is short of cells and has no line end', async () => {
    const cut = 'Date,P&L,Symbol\n2025-03-03,5,ES\n2025-03-04,33';
    expect(await badRowsOf(cut)).toMatchObject([{ line: 3, problem: expect.stringContaining('cut off') }]);
    expect((await importText(head, `${cut}3.76,ES`)).netPnl).toEqual({ USD: '338.76' });
  });

  test("a total that disagrees with the file's own", async () => {
    const file = csv('Date,P&L', '2025-03-03,5', '2025-03-04,33', 'Total,338.76');
    expect(await questionsOf(head, file)).toMatchObject([
      { option: 'acceptTotal', text: expect.stringMatching(/38\.00.*338\.76/) },
    ]);
    expect((await importText(head, file, { acceptTotal: true })).added).toBe(2);
  });

  test('a table with no headings keeps its first trade', async () => {
    const file = csv(
      '19/01/2010 01:00,0.751,20/01/2010 20:00,-1,1120.00',
      '18/02/2010 19:00,0.724,22/02/2010 13:00,1,-740.00',
    );
    expect(await importOnceAsked(file, ['mapping', 'mapping'])).toMatchObject({
      trades: 2,
      netPnl: { USD: '380' },
      firstClose: '2010-01-20T20:00:00.000Z',
    });
  });

  test.each(['"A+" setup', '"never closed', '"two\nlines"'])('a pasted note %j is text', async (note) => {
    const report = await importText(head, `Date\tNotes\tP&L\n2025-03-03\t${note}\t5\n2025-03-04\t5" gap\t-2`);
    const notes = (await tradesOf(head, report)).map((trade) => trade.note);
    expect(notes).toEqual([note.includes('\n') ? 'two\nlines' : note, '5" gap']);
  });
});

test('questions of every kind come at once', async () => {
  const rows = ['25-03-14,25-03-15,Trade,50,2', '25-03-17,25-03-18,Trade,-20,2', '25-03-19,25-03-19,Funding,-1,0'];
  const file = csv('Date,Ex. date,Type,Profit,Commission', ...rows);
  const questions = await questionsOf(head, file);
  expect(questions.map(({ option }) => option).sort()).toEqual(['dateOrder', 'mapping', 'mapping', 'rows']);
  expect(await importText(head, file, { ...withLikelyAnswers(questions) })).toMatchObject({
    netPnl: { USD: '26' },
    lastClose: '2025-03-18T00:00:00.000Z',
  });
});

test('adding other rows, fee columns or a second date to a clean table gives the same result or a question', async () => {
  const trade = fc.record({
    day: fc.integer({ min: 10, max: 25 }),
    symbol: fc.constantFrom('ES', 'NQ', 'CL'),
    cents: fc.integer({ min: 1000, max: 90_000 }).chain((size) => fc.constantFrom(size, -size)),
  });
  // Each kind of row, under a word that no list of hints holds as well as under its English one.
  const otherRow = fc.record({
    at: fc.nat(),
    kind: fc.constantFrom(
      ...['Deposit', 'Talletus'].map((word) => ({ word, symbol: '', amount: '5000.00' })),
      ...['Interest', 'Korko'].map((word) => ({ word, symbol: '', amount: '31.20' })),
      ...['Funding', 'Rahoitus'].map((word) => ({ word, symbol: 'ES', amount: '-0.12' })),
      ...['Open', 'Avaus'].map((word) => ({ word, symbol: 'NQ', amount: '0.00' })),
    ),
  });
  const additions = fc.record({
    others: fc.array(otherRow, { maxLength: 4 }),
    kindHeading: fc.constantFrom('Type', 'Transaction', 'Laji'),
    fees: fc.oneof(fc.constant([]), fc.subarray(['Commission', 'Exchange fee', 'Stamp duty', 'Courtage', 'Palkkio'])),
    feeSign: fc.constantFrom('', '-'),
    closeHeading: fc.constantFrom(undefined, 'Exit date', 'Ex. date', 'Sold', 'Myyty'),
    pnlHeading: fc.constantFrom('P&L', 'Profit', 'Realized PnL'),
  });
  let asked = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(trade, { minLength: 3, maxLength: 12 }), additions, async (trades, added) => {
      const { others, kindHeading, fees, feeSign, closeHeading, pnlHeading } = added;
      // With fee columns the P&L is written before them, and with a second date the first is the entry's.
      const rowOf = (day: number, word: string, symbol: string, amount: string, fee: string) =>
        [
          `2025-03-${closeHeading ? '03' : day}`,
          word,
          symbol,
          amount,
          ...fees.map(() => fee),
          ...(closeHeading ? [`2025-03-${day}`] : []),
        ].join();
      const rows = trades.map(({ day, symbol, cents }) =>
        rowOf(day, 'Kauppa', symbol, ((cents + 125 * fees.length) / 100).toFixed(2), `${feeSign}1.25`),
      );
      // One row under an unknown word, in a column of unknown meaning, could as well be a trade. Two could not.
      for (const { at, kind } of [...others, ...(kindHeading === 'Laji' ? others : [])])
        rows.splice(at % rows.length, 0, rowOf(28, kind.word, kind.symbol, kind.amount, '0'));
      const file = csv(
        ['Date', kindHeading, 'Symbol', pnlHeading, ...fees, ...(closeHeading ? [closeHeading] : [])].join(),
        ...rows,
      );

      const { status, body } = await sendFile(head, file, { dryRun: true });
      if (status !== 200) {
        expect(body.error.details.questions.length).toBeGreaterThan(0);
        asked++;
        return;
      }
      expect(body).toMatchObject({
        trades: trades.length,
        wins: trades.filter(({ cents }) => cents > 0).length,
        netPnl: { USD: String(trades.reduce((sum, { cents }) => sum + cents, 0) / 100) },
        lastClose: `2025-03-${Math.max(...trades.map(({ day }) => day))}T00:00:00.000Z`,
      });
    }),
    { seed: 13, numRuns: 150 },
  );
  expect(asked).toBeLessThan(150);
});

test("a journal's simulated accounts stay out of the live record, and any currency in a heading is used", async () => {
  const { remarks } = await importText(head, csv('Account,Date,P&L (THB)', 'Sim101,2025-03-03,5', 'A7,2025-03-04,-2'));
  expect([await records(head), await records(head, 'paper')]).toEqual([{ S: '0-1-0 -2 THB' }, { S: '1-0-0 5 THB' }]);
  expect(remarks).toContainEqual(expect.stringContaining('"Sim101" is simulated'));
});

test('a column that marks rows as simulated decides their stage', async () => {
  await importText(head, csv('Date,Mode,P&L', '2025-03-03,Funded,5', '2025-03-04,Demo,300'));
  expect([await records(head), await records(head, 'paper')]).toEqual([{ S: '1-0-0 5 USD' }, { S: '1-0-0 300 USD' }]);
});

describe('a later file', () => {
  const file = (pnl: number) => csv('Symbol,Close time,P&L', `ES,2025-03-14 10:00:07,${pnl}`);

  test('mapped to another amount for a symbol that closed in the same second is asked about', async () => {
    await importText(head, file(100));
    expect(await questionsOf(head, file(96), { mapping: { 'P&L': 'pnl' } })).toMatchObject([{ option: 'newAmounts' }]);
  });

  test('that only names another currency is asked about', async () => {
    await importText(head, file(100));
    expect(await questionsOf(head, file(100), { currency: 'GBP' })).toMatchObject([{ option: 'allowCopies' }]);
  });

  test("may close another part under a stored trade's ticket", async () => {
    const part = (closed: string, pnl: number) =>
      csv('Ticket,Symbol,Open time,Close time,Net P&L', `77,ES,2025-03-03 09:00,${closed},${pnl}`);
    await importText(head, part('2025-03-03 10:00', 44));
    const later = part('2025-03-04 10:00', -4);
    await importText(head, later, { ...withLikelyAnswers(await questionsOf(head, later)) });
    expect(await records(head)).toEqual({ S: '1-0-0 40 USD' });
  });
});
