import type { Page } from '@playwright/test';
import { expect, expectAccessible, open, PASSWORD, test, unique } from './desk';

async function submitSignIn(page: Page, email: string, password: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

test('a person signs in, lands where they were going, and signs out', async ({ page, signIn }) => {
  const { email, name } = await signIn('viewer');
  await page.goto('/sign-in?next=/settings/account', { waitUntil: 'networkidle' });
  await submitSignIn(page, email, 'not the password');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('That email and password do not match.');
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Show password' }).click();
  await expect(page.getByLabel('Password', { exact: true })).toHaveAttribute('type', 'text');
  await submitSignIn(page, email, PASSWORD);
  await expect(page).toHaveURL(/\d\/settings\/account$/);
  await expect(page.getByRole('main')).toContainText(email);

  await expect(page.getByText('Up to date')).toBeAttached();
  await page.getByRole('button', { name: `Account menu: ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/sign-in/);
  await page.goto('/settings/account');
  await expect(page).toHaveURL(/\/sign-in/);
});

test('an invitation sets a password once, and then says what to do', async ({ page, signIn }) => {
  const { page: head } = await signIn();
  const name = unique('Invited');
  const email = `${name.replace(' ', '-').toLowerCase()}@example.com`;
  await head.goto('/settings/people');
  await expect(head.getByText('Up to date')).toBeAttached();
  await head.getByRole('button', { name: 'Add a person' }).click();
  await head.getByRole('dialog').getByLabel('Email').fill(email);
  await head.getByRole('dialog').getByLabel('Role').selectOption('viewer');
  await head.getByRole('button', { name: 'Add person' }).click();
  const link = await head.getByRole('textbox', { name: 'One-time link' }).inputValue();
  await expectAccessible(head);
  await head.getByRole('button', { name: 'Done' }).click();
  await expect(head.getByRole('row', { name: email })).toContainText('Invited');

  // As the first release wrote it.
  await page.goto(link.replace('#', '?'));
  await expect(page.getByLabel('Email')).toHaveValue(email);

  await page.goto('about:blank');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(`${request.url()} ${request.headers().referer}`));
  await page.goto(link.slice(0, -5));
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  await page.goto(link);
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await expectAccessible(page);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Account menu: ${name}` })).toBeVisible();
  const session = await (await page.request.get('/api/v1/session')).json();
  expect(session.user).toMatchObject({ name, email, role: 'viewer' });
  expect(requests.filter((request) => request.includes('token='))).toEqual([]);

  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  await expect(page.getByText('edgebook user link EMAIL')).toBeVisible();
  await expectAccessible(page);
});

test('a disabled person is signed out, and can sign in only once enabled', async ({ signIn }) => {
  const { page: head } = await signIn();
  const { page, name, email } = await signIn('trader');
  await head.goto('/settings/people');
  await expect(head.getByText('Up to date')).toBeAttached();
  async function choose(action: 'Disable' | 'Enable') {
    await head.getByRole('button', { name: `Actions for ${name}` }).click();
    await head.getByRole('menuitem', { name: action }).click();
    await head.getByRole('button', { name: action, exact: true }).click();
    await expect(head.getByRole('dialog')).toBeHidden();
  }

  await choose('Disable');
  await expect(head.getByRole('row', { name })).toContainText('Disabled');
  await page.goto('/', { waitUntil: 'networkidle' });
  await submitSignIn(page, email, PASSWORD);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('This account is disabled');

  await choose('Enable');
  await submitSignIn(page, email, PASSWORD);
  await expect(page.getByRole('button', { name: `Account menu: ${name}` })).toBeVisible();
});

test('a tab does not act as someone who has signed in beside it', async ({ api, signIn }) => {
  const [{ page }, other] = [await signIn('trader'), await signIn('trader')];
  const name = unique('Script');
  await open(page, '/settings/tokens');
  await page.getByRole('button', { name: 'New token' }).first().click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await expect(
    await page.request.post('/api/v1/session', { data: { email: other.email, password: PASSWORD } }),
  ).toBeOK();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/sign-in/);
  expect((await api('GET', '/tokens')).tokens).not.toContainEqual(expect.objectContaining({ name }));
});
