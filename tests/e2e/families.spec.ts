import { expect, expectAccessible, open, test, unique } from './desk';

test('a trader groups ticked backtests, which then fold into one row', async ({ signIn, api }) => {
  const { page, id: ownerId } = await signIn('trader');
  const tag = unique('Cross');
  for (const name of [`${tag} fast`, `${tag} slow`]) {
    await api('POST', '/strategies', { name, ownerId });
    await api('POST', '/trades', { strategy: name, pnl: '10', stage: 'backtest' });
  }
  const backtests = `/?stage=backtest&search=${encodeURIComponent(tag)}`;
  await open(page, backtests);
  await page.getByRole('checkbox', { name: 'Tick all shown' }).check();
  await page.getByRole('button', { name: 'Change the ticked strategies' }).click();
  await page.getByRole('menuitem', { name: 'Group into a family' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Family' }).fill(tag);
  await dialog.getByLabel('Variants tried').fill('50');
  await dialog.getByRole('button', { name: 'Group' }).click();

  await expect(page.getByRole('heading', { name: 'too early to tell whether any of these is real' })).toBeVisible();
  await expect(page.getByText('2 listed, 48 not on record')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await dialog.getByLabel('Variants tried').fill('60');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await open(page, backtests);
  const rows = page.getByRole('row', { name: tag });
  await expect(rows).toHaveText([/Best of 60/]);
  await page.getByRole('button', { name: 'Show variants' }).click();
  await expect(rows).toHaveCount(2);
});
