import { expect, expectAccessible, open, test, unique } from './desk';

test('a bad day reaches the Alerts page by itself, where a head acknowledges it', async ({ api, signIn }) => {
  const { name } = await api('POST', '/strategies', { name: unique('<b>Carry</b>'), worstDay: '100' });
  const { page, name: head } = await signIn();
  await open(page, '/');
  await page.getByRole('link', { name: /^Alerts/ }).click();
  await api('POST', '/trades', { strategy: name, pnl: '-250' });

  const alert = page.getByRole('list', { name: 'Alerts' }).getByRole('listitem').filter({ hasText: name });
  await expect(alert).toContainText(`${name} lost 250.00 USD`);
  await expect(page.getByRole('link', { name: /^Alerts: \d+ open/ })).toBeVisible();
  await expectAccessible(page);
  await alert.getByRole('button', { name: 'Acknowledge' }).click();
  await expect(alert).toHaveCount(0);
  await page.getByRole('radio', { name: 'All' }).click();
  await expect(alert).toContainText(`Acknowledged by ${head}`);
});
