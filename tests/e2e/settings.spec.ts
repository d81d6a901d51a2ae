import { expect, expectAccessible, open, PASSWORD, test, unique } from './desk';

test('a head changes the desk, sending only what they edited', async ({ api, signIn }) => {
  const { name, timeZone, baseRate } = await api('GET', '/desk');
  const { page } = await signIn();
  const reason = unique('Review');
  try {
    await open(page, '/settings');
    await page.getByLabel('Time zone').selectOption('Atlantic/Reykjavik');
    await page.getByLabel('Reason').fill(reason);
    await page.getByLabel('Base rate').fill('100');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Must be above 0% and below 100%')).toBeVisible();

    const renamed = await api('PATCH', '/desk', { name: unique('Desk') });
    await expect(page.getByLabel('Desk name')).toHaveValue(renamed.name);
    await page.getByLabel('Base rate').fill('7');
    const sent = page.waitForRequest((request) => request.method() === 'PATCH');
    await page.keyboard.press('Enter');
    expect((await sent).postDataJSON()).toEqual({ timeZone: 'Atlantic/Reykjavik', baseRate: 0.07, reason });
    await expect(page.getByText('Desk settings saved.')).toBeVisible();
    await expect(page.getByLabel('Base rate')).toHaveValue('7');
    await expect(page.getByRole('listitem').filter({ hasText: reason }).filter({ hasText: 'Base rate' })).toContainText(
      'to 7%',
    );
    await expectAccessible(page);
  } finally {
    await api('PATCH', '/desk', { name, timeZone, baseRate });
  }
});

test('a trader reads the desk settings, and is told who manages people', async ({ signIn }) => {
  const { page } = await signIn('trader');
  await open(page, '/settings');
  await expect(page.getByLabel('Time zone')).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Save changes' })).toBeHidden();
  await expect(page.getByRole('main').getByRole('navigation').getByRole('link')).toHaveText([
    'Desk',
    'Rates',
    'Notifications',
    'API tokens',
    'Account',
  ]);
  await page.goto('/settings/people');
  await expect(page.getByText('Only a desk head manages people')).toBeVisible();
});

test('a head renames a person, changes their role and makes them a password link', async ({ signIn }) => {
  const { page } = await signIn();
  const person = await signIn('viewer');
  const name = unique('Promoted');
  await open(page, '/settings/people');
  await expectAccessible(page);
  await page.getByRole('button', { name: `Actions for ${person.name}` }).click();
  await page.getByRole('menuitem', { name: 'Change name, email or role' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.getByRole('dialog').getByLabel('Email').fill(`new-${person.email}`);
  await page.getByRole('dialog').getByLabel('Role').selectOption('trader');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name })).toContainText('Trader');
  const session = await (await person.page.request.get('/api/v1/session')).json();
  expect(session.user).toMatchObject({ name, email: `new-${person.email}`, role: 'trader' });

  await expect(page.getByRole('button', { name: `Actions for ${name}` })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('menuitem', { name: 'New password link' }).click();
  await page.getByRole('button', { name: 'Make link' }).click();
  await person.page.goto(await page.getByRole('textbox', { name: 'One-time link' }).inputValue());
  await expect(person.page.getByLabel('Email')).toHaveValue(`new-${person.email}`);
});

test('a token is shown once, copies without the clipboard API, and works until revoked', async ({
  request,
  signIn,
}) => {
  const { page } = await signIn('viewer');
  const name = unique('Script');
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await open(page, '/settings/tokens');
  await expect(page.getByText('No tokens yet')).toBeVisible();
  await page.getByRole('button', { name: 'New token' }).click();
  await page.keyboard.type(`${name}\n`);
  const token = await page.getByRole('textbox', { name: 'Token' }).inputValue();
  await page.getByRole('button', { name: 'Copy Token' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expect(page.getByRole('figure')).toContainText(`curl -H "Authorization: Bearer ${token}"`);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'New token' }).click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue(token);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('body')).not.toContainText(token);

  const headers = { authorization: `Bearer ${token}` };
  expect((await request.get('/api/v1/leaderboard', { headers })).status()).toBe(200);
  await page.getByRole('button', { name: `Revoke ${name}` }).click();
  await page.getByRole('button', { name: 'Revoke token' }).click();
  await expect(page.getByRole('row', { name })).toContainText('Revoked');
  expect((await request.get('/api/v1/leaderboard', { headers })).status()).toBe(401);
});

test("a head sees other people's tokens, and whose they are", async ({ signIn }) => {
  const trader = await signIn('trader');
  const { page } = await signIn();
  const name = unique('Upload');
  await open(trader.page, '/settings/tokens');
  await trader.page.getByRole('button', { name: 'New token' }).click();
  await trader.page.keyboard.type(`${name}\n`);
  await expect(trader.page.getByText('Copy your token now')).toBeVisible();
  await open(page, '/settings/tokens');
  await expect(page.getByRole('row', { name })).toContainText(trader.name);
  await expectAccessible(page);
});

test('a person changes their password, given the current one, and stays signed in', async ({ request, signIn }) => {
  const { page, email } = await signIn('viewer');
  const [current, next] = ['Current password', 'New password'].map((label) => page.getByLabel(label, { exact: true }));
  await open(page, '/settings/account');
  await current.fill('not the password');
  await next.fill('another long password');
  await page.keyboard.press('Enter');
  await expect(current).toHaveAccessibleDescription('Is not your password');
  await expectAccessible(page);

  await current.fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your password is changed.')).toBeVisible();
  await expect(next).toBeEmpty();
  const statusWith = async (password: string) =>
    (await request.post('/api/v1/session', { data: { email, password } })).status();
  expect(await statusWith(PASSWORD)).toBe(401);
  expect(await statusWith('another long password')).toBe(200);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(email);
});

test('a trader chooses their emails, and only a head sees deliveries', async ({ signIn }) => {
  const { page } = await signIn('trader');
  await open(page, '/settings/notifications');
  await page.getByLabel('Outsized loss').check();
  await page.getByLabel('Digest').selectOption('Weekly');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Your choice is saved.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Outsized loss')).toBeChecked();
  await expect(page.getByLabel('Digest')).toHaveValue('weekly');
  await expect(page.getByRole('heading', { name: 'Deliveries' })).toBeHidden();

  const head = await signIn();
  await open(head.page, '/settings/notifications');
  await expect(head.page.getByText('Off. Set EDGEBOOK_WEBHOOK_URL')).toBeVisible();
  await expectAccessible(head.page);
});
