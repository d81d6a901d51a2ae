import type { Page, Route } from '@playwright/test';
import { expect, open, test, unique } from './desk';

/** Presses the button, lets the write reach the server but loses its answer, and presses the button again. */
async function retryAfterLostAnswer(page: Page, url: string, button: string) {
  let isLost = false;
  await page.route(url, async (route) => {
    if (isLost || route.request().method() === 'GET') return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: button }).click();
  await expect(dialog.getByRole('alert')).toContainText('cannot be reached');
  await dialog.getByRole('button', { name: button }).click();
}

async function fillInPerson(page: Page) {
  await open(page, '/settings/people');
  await page.getByRole('button', { name: /^Add/ }).click();
  await page.getByLabel('Email').fill(`${unique('new').replace(' ', '-')}@example.com`);
}

test('a correction whose answer is lost is saved once, and says so on a retry', async ({ api, signIn }) => {
  const strategy = await api('POST', '/strategies', { name: unique('Carry') });
  const { id } = await api('POST', '/trades', { strategy: strategy.name, pnl: '5' });
  const { page } = await signIn();
  await open(page, `/strategies/${strategy.id}?tab=trades`);
  await page.getByRole('button', { name: `Actions for trade ${id}` }).click();
  await page.getByRole('menuitem', { name: 'Correct' }).click();
  await page.getByRole('dialog').getByLabel('Net P&L').fill('7');
  await page.getByLabel('Reason').fill('Mistyped');
  await retryAfterLostAnswer(page, '**/correct', 'Save correction');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await api('GET', `/trades/${id}`)).history).toMatchObject([{ kind: 'log' }, { kind: 'correct' }]);
});

test('a freeze whose answer is lost makes one review, even from a dialog opened again', async ({ api, signIn }) => {
  await api('POST', '/strategies', { name: unique('Carry') });
  const { page } = await signIn();
  const title = unique('March');
  await open(page, '/review');
  const loseAnswer = async (route: Route) => route.fetch().then(() => route.abort());
  await page.route('**/api/v1/reviews', loseAnswer, { times: 1 });
  async function freeze() {
    await page.getByRole('button', { name: /^Freeze/ }).click();
    await page.getByLabel('Title').fill(title);
    await page.getByRole('dialog').getByRole('button', { name: 'Freeze review' }).click();
  }
  await freeze();
  await expect(page.getByRole('dialog')).toContainText('cannot be reached');
  await page.keyboard.press('Escape');
  await freeze();
  await expect(page).toHaveURL(/\/reviews\/\d+/);
  const { reviews } = await api('GET', '/reviews');
  expect(reviews.filter((review: { title: string }) => review.title === title)).toHaveLength(1);
});

test('a person’s link is shown on a retry, though the first answer was lost', async ({ signIn }) => {
  const { page } = await signIn();
  await fillInPerson(page);
  await retryAfterLostAnswer(page, '**/api/v1/users', 'Add person');
  await expect(page.getByRole('textbox', { name: 'One-time link' })).toHaveValue(/welcome/);
});

test('a double click on Add person sends one request, and leaves the link on show', async ({ signIn }) => {
  const { page } = await signIn();
  await fillInPerson(page);
  const writes: string[] = [];
  page.on('request', (request) => void (request.method() === 'POST' && writes.push(request.url())));
  // Both come before the page can be drawn again.
  await page.getByRole('button', { name: 'Add person' }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  const link = page.getByRole('textbox', { name: 'One-time link' });
  await expect(link).toHaveValue(/welcome/);
  expect(writes).toHaveLength(1);

  // After a quick answer, the second click lands on whatever is now under the pointer.
  const done = page.getByRole('button', { name: 'Done' });
  await done.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(link).toBeVisible();
  await done.click();
  await expect(link).toBeHidden();
});
