import type { Page } from '@playwright/test';
import { open, test as base, unique } from './desk';

type Stored = Record<string, unknown>;

export const test = base.extend<{
  strategy: { id: number; name: string; trades: (stage?: string) => Promise<Stored[]> };
}>({
  strategy: async ({ api }, provide) => {
    const { id, name } = await api('POST', '/strategies', { name: unique('Breakout'), currency: 'USD' });
    const trades = async (stage = 'live') =>
      (await api('GET', `/strategies/${id}/trades?order=oldest&stage=${stage}`)).trades;
    await provide({ id, name, trades });
  },
});

export async function openDialog(page: Page, name: string) {
  await open(page, `/?search=${name}`);
  await page.getByRole('button', { name: 'Log a trade' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Strategy' }).fill(name);
  await dialog.getByRole('option', { name }).click();
  return { dialog, pnl: dialog.getByLabel('Net P&L') };
}
