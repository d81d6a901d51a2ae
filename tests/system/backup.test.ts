import { expect, it } from 'vitest';
import { apiClient, edgebook } from '../support/processes';
import { freshDatabaseUrl, scratchFile } from '../support/scratch-databases';
import { storedIds } from '../support/sql';
import { expectEachOnce, expectVerified, keepWriting, openDesk, serve } from './desk';

it('backs up one moment of a desk that is being written to, and restores it under a running server', async () => {
  const { url, token, server, head } = await openDesk();
  const file = scratchFile();
  const writing = keepWriting(server, head, 'trade');
  await writing.reach(100);
  const before = [...writing.acknowledged];
  expect(await edgebook(url, ['backup', file])).toMatchObject({ code: 0, stderr: '' });
  await writing.reach(10);
  await writing.stop();
  expect(writing.refusals).toEqual([]);

  const copy = await freshDatabaseUrl();
  const waiting = await serve(copy);
  expect(await edgebook(copy, ['restore', file])).toMatchObject({ code: 0, stderr: '' });
  const stored = await storedIds(copy);
  expectEachOnce(stored, before);
  expect(stored.length).toBeLessThan(writing.acknowledged.length);
  // Tallies copied a moment before or after the ledger would differ from it.
  await expectVerified(copy);
  const { strategies } = await apiClient(waiting.url, token)('GET', '/leaderboard');
  expect(strategies).toMatchObject([{ wins: stored.length }]);
  expect(await edgebook(copy, ['restore', file])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already holds'),
  });
});
