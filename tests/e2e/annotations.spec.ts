import { expect, expectAccessible, open } from './desk';
import { openDialog, test } from './log-form';

test('a trade is logged with tags, then retagged and noted with no reason asked', async ({ signIn, strategy }) => {
  const { page, name } = await signIn();
  const { dialog, pnl } = await openDialog(page, strategy.name);
  await dialog.getByText('More details').click();
  await dialog.getByLabel('Tags').fill('News, #Late  entry');
  await pnl.fill('25');
  await pnl.press('Enter');
  await expect(dialog).toContainText('Logged a profit of 25.00 USD');
  const [{ id, tags }] = await strategy.trades();
  expect(tags).toEqual(['late entry', 'news']);

  await open(page, `/strategies/${strategy.id}?tab=trades`);
  async function choose(action: RegExp) {
    await page.getByRole('button', { name: `Actions for trade ${id}` }).click();
    await page.getByRole('menuitem', { name: action }).click();
  }
  await choose(/tag/i);
  await dialog.getByLabel('Add tags').fill('Chased');
  await dialog.getByRole('checkbox', { name: 'news' }).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save tags' }).click();
  await choose(/note/i);
  await dialog.getByRole('textbox', { name: 'Note' }).fill('Filled <b>late</b>');
  await dialog.getByRole('button', { name: 'Save note' }).click();
  await choose(/history/i);
  await expect(dialog).toContainText(`Tags addedchasedTags removednews${name}`);
  await expect(dialog).toContainText(`Note addedFilled <b>late</b>${name}`);
  expect(await strategy.trades()).toMatchObject([{ revision: id, tags: ['chased', 'late entry'] }]);
});
