import { beforeEach, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, records, sendFile, undoImport } from '../../support/import';

useFreshDesk();
let first: Person;
beforeEach(async () => {
  first = await person('trader', 'first');
});

const dayOf = (day: number) => csv('Quand,Combien,Frais payés', `2025-03-${day}T10:00:00Z,10,1`);
const BEFORE_FEES = { mapping: { Quand: 'closed_at', Combien: 'gross_pnl', 'Frais payés': 'fees' } };

test("a person's answers serve their next file, which says so, and nobody else's", async () => {
  expect(await importText(first, dayOf(13), BEFORE_FEES)).toMatchObject({ usedSavedMapping: false });
  const next = await importText(first, dayOf(14));
  expect(next.usedSavedMapping).toBe(true);
  expect(next.remarks.join()).toContain('Your answers about an earlier file');
  expect((await sendFile(await person('head'), dayOf(15), { strategy: 'T' })).status).toBe(400);
  expect(await records(first)).toEqual({ S: '2-0-0 18 USD' });
});

test('a preview saves nothing', async () => {
  await importText(first, dayOf(13), { ...BEFORE_FEES, dryRun: true });
  expect((await sendFile(first, dayOf(14))).status).toBe(400);
});

test('an undo forgets them, even if the file was sent twice', async () => {
  const report = await importText(first, dayOf(13), BEFORE_FEES);
  await importText(first, dayOf(13), BEFORE_FEES);
  await undoImport(await person('head'), report);
  expect((await sendFile(first, dayOf(14))).status).toBe(400);
});

test('an undo brings back the answers that its import replaced', async () => {
  await importText(first, dayOf(13), BEFORE_FEES);
  const afterFees = await importText(first, dayOf(14), { mapping: { Combien: 'pnl' } });
  expect(afterFees.netPnl).toEqual({ USD: '10' });
  await undoImport(first, afterFees);
  expect((await importText(first, dayOf(15))).netPnl).toEqual({ USD: '9' });
});
