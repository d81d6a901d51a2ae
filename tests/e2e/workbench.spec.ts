import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, unique } from './desk';

const answerOn = (page: Page) => page.getByRole('status', { name: 'Answer' });

test('screening chains checks, keeps them in the address and withholds an answer to bad input', async ({ signIn }) => {
  const { page } = await signIn('viewer');
  await page.goto('/workbench?baseRate=5');
  await expect(answerOn(page)).toContainText('29.6%');
  await expect(
    page.getByRole('img', { name: /40 real, passed; 95 fake, passed; 10 real, stopped; 855/ }),
  ).toBeVisible();
  await expect(page.getByText('at most 4.21% of fakes')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Add a check' }).click();
  await page.getByLabel('Name of check 2').fill('Paper: Q1, 50%');
  await expect(page).toHaveURL(/Q1/);
  await page.reload();
  await expect(page.getByRole('row', { name: /Paper: Q1, 50%/ })).toContainText('59.6%');
  await expect(async () => {
    await page.getByRole('button', { name: 'Remove Backtest' }).click({ timeout: 1000 });
    await expect(answerOn(page)).toContainText('15.6%', { timeout: 1000 });
  }).toPass();

  await page.getByLabel('Fakes passed').fill('120');
  await expect(page.getByLabel('Fakes passed')).toHaveAccessibleDescription('Enter a number from 0 to 100');
  await expect(answerOn(page)).toBeHidden();
});

test('the simulator plays, pauses, steps and resets without writing', async ({ signIn }) => {
  const { page } = await signIn('viewer', { reducedMotion: 'no-preference' });
  const writes: string[] = [];
  page.on(
    'request',
    (request) => request.method() !== 'GET' && request.url().includes('/api/') && writes.push(request.url()),
  );
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto('/workbench/simulator');
  await expectAccessible(page);
  await press('A lucky start');
  await expect(answerOn(page)).toContainText(/9 wins in 10 trades.*77\.8%.*99\.4%/);
  await press('Step');
  await expect(answerOn(page)).toContainText('in 11 trades');
  await press('Play');
  await expect(answerOn(page)).not.toContainText('in 11 trades');
  await press('Pause');
  await expect(page).toHaveURL(new RegExp(`at=${await page.getByRole('slider').inputValue()}\\b`));
  await press('Reset');
  await expect(answerOn(page)).toContainText('Before any trade');

  await page.getByRole('radio', { name: '250' }).click();
  await press('Play');
  await expect(page).toHaveURL(/at=200/);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press('A coin');
  await press('Play');
  await expect(answerOn(page)).toContainText('in 1,000 trades');

  await page.getByRole('radio', { name: 'Many coins' }).click();
  await expect(answerOn(page)).toContainText(/40\.1%.*18\.0%.*2\.3%/);
  await expectAccessible(page);
  await page.getByLabel('Seed').fill('1.5');
  await expect(page.getByLabel('Seed')).toHaveAccessibleDescription(/whole number/);
  await expect(answerOn(page)).toBeHidden();
  expect(writes).toEqual([]);
});

test('the calculator takes a typed or loaded record, and a typed or drawn prior', async ({ signIn, api }) => {
  const name = unique('Loaded');
  const { id } = await api('POST', '/strategies', { name });
  for (const pnl of ['1', '1', '-1']) await api('POST', '/trades', { strategy: name, pnl });
  const { page } = await signIn('viewer');
  await page.goto('/workbench/calculator');
  await expect(answerOn(page)).toContainText('87.6%');
  await expect(page.getByText('753 trades', { exact: true })).toBeVisible();
  await expect(page.getByText('840 trades', { exact: true })).toBeVisible();

  await page.getByRole('radio', { name: 'Any shape' }).click();
  await page.getByLabel('Points', { exact: true }).fill('40:0 50:1 60:0');
  await expect(answerOn(page)).toContainText('86.5%');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Clear the shape' }).click();
  await expect(answerOn(page)).toBeHidden();
  const pad = page.getByRole('img', { name: /Drawing pad/ });
  const { width, height } = (await pad.boundingBox())!;
  await pad.dragTo(pad, {
    sourcePosition: { x: 0.1 * width, y: height / 2 },
    targetPosition: { x: 0.9 * width, y: height / 2 },
  });
  // A level line across the likely rates is the flat prior.
  await expect(answerOn(page)).toContainText('92.1%');

  await page.getByRole('combobox', { name: 'Or load a strategy' }).fill(name);
  await page.getByRole('option', { name }).click();
  await expect(answerOn(page)).toContainText('2 wins in 3');
  await page.getByLabel('Wins', { exact: true }).fill('-2');
  await expect(page.getByLabel('Wins', { exact: true })).toHaveAccessibleDescription(/whole number/);
  await expect(answerOn(page)).toBeHidden();

  await page.goto(`/strategies/${id}?tab=maths`);
  await page.getByRole('link', { name: 'Try another prior' }).click();
  await expect(answerOn(page)).toContainText('2 wins in 3');
});

test("a screening link names the desk's base rate", async ({ signIn }) => {
  const { page } = await signIn('viewer');
  await page.goto('/workbench');
  await expect(page).toHaveURL(/baseRate=\d/);
});
