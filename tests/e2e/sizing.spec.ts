import { expect, expectAccessible, open, test, unique } from './desk';

test("a head sizes a strategy down from its trader's page, and the log keeps the suggestion", async ({
  api,
  signIn,
}) => {
  const { page, id: ownerId } = await signIn();
  const { id, name } = await api('POST', '/strategies', { name: unique('Young'), ownerId });
  await api('POST', '/trades', { strategy: name, pnl: '400' });

  await open(page, `/traders/${ownerId}`);
  const row = page.getByRole('list', { name: 'Suggested sizes' }).getByRole('listitem');
  await expect(row).toContainText('Keep: its live record is too short to judge.');
  await expect(row).toContainText('about 400');
  await expectAccessible(page);

  await row.getByRole('button', { name: `Decide on ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Size down' }).click();
  await page.getByRole('dialog').getByLabel('Reason').fill('Too large for a trial');
  await page.getByRole('button', { name: 'Record decision' }).click();
  await expect(row).toContainText('Sized down');

  await open(page, `/strategies/${id}`);
  const log = page.getByRole('list', { name: 'Decisions' });
  await expect(log).toContainText('Too large for a trial');
  await expect(log).toContainText('Risk suggested at the time: about 400 USD a day, as now');
});
