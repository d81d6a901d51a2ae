import { expect, expectAccessible, open, test, unique } from './desk';

test('a head deletes the empty strategies on show, and merges two', async ({ signIn, api }) => {
  const [{ page }, trader] = [await signIn('head'), await signIn('trader')];
  const tag = unique('Tidy');
  for (const name of ['empty 1', 'empty 2', 'kept']) await api('POST', '/strategies', { name: `${tag} ${name}` });
  await api('POST', '/strategies', { name: `${tag} old`, ownerId: trader.id });
  await api('POST', '/trades', { strategy: `${tag} old`, pnl: '-30' });
  await api('POST', '/trades', { strategy: `${tag} kept`, pnl: '100' });
  await open(page, `/?search=${encodeURIComponent(tag)}`);
  const dialog = page.getByRole('dialog');
  const rows = page.getByRole('row', { name: tag });
  async function choose(action: string) {
    await page.getByRole('button', { name: 'Change the ticked strategies' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  }

  await page.getByRole('checkbox', { name: 'Tick all shown' }).check();
  await choose('Delete');
  await expect(dialog).toContainText('Delete 2 strategies with no trades');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(rows).toHaveCount(2);

  await page.getByRole('checkbox', { name: `${tag} old` }).check();
  await choose('Merge into another');
  await dialog.getByRole('combobox', { name: 'Merge into' }).fill(`${tag} kept`);
  await dialog.getByRole('option', { name: `${tag} kept` }).click();
  await dialog.getByLabel('Reason').fill('The same idea');
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(dialog).toContainText(`would move live P&L from ${trader.name}`);
  await expectAccessible(page);
  await dialog.getByLabel('Move the past results').check();
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(rows).toHaveCount(1);
  await expect(rows).toContainText('+70');
});
