import type { Page } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { expect, open, PASSWORD, test, unique } from './desk';

// A browser trusts 127.0.0.1 as it does HTTPS. Under another name, the same server is like one on an office network.
const HOST = 'desk.test';
test.use({
  launchOptions: { ...launchOptions, args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'] },
});

test('seven windows over plain HTTP stay up to date, whichever of them closes', async ({
  api,
  signIn,
  server,
  context,
}) => {
  const { name } = await api('POST', '/strategies', { name: unique('Wall') });
  const { email } = await signIn('viewer');
  const origin = server.url.replace('127.0.0.1', HOST);
  const first = await context.newPage();
  await first.goto(`${origin}/sign-in`, { waitUntil: 'networkidle' });
  expect(await first.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await first.getByLabel('Email').fill(email);
  await first.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await first.keyboard.press('Enter');
  await expect(first.getByText('Up to date')).toBeAttached();
  await first.close();

  const windows: Page[] = [];
  while (windows.length < 7) {
    const page = await context.newPage();
    await open(page, `${origin}/?search=${name}`);
    windows.push(page);
  }

  async function expectAllToShow(record: string) {
    await api('POST', '/trades', { strategy: name, outcome: 'win' });
    for (const page of windows) await expect(page.getByRole('row').filter({ hasText: name })).toContainText(record);
  }
  await expectAllToShow('1-0-0');
  // The last to open holds the stream.
  await windows.pop()!.close({ runBeforeUnload: true });
  await expectAllToShow('2-0-0');
});
