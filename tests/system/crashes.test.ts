import { expect, it } from 'vitest';
import { edgebook } from '../support/processes';
import { storedIds } from '../support/sql';
import { expectEachOnce, keepWriting, logWin, openDesk, serve } from './desk';

it('keeps every acknowledged trade exactly once through repeated SIGKILLs under concurrent writes', async () => {
  const { url, head, server: first } = await openDesk();
  const acknowledged: string[] = [];
  let server = first;
  for (const round of [1, 2, 3, 4]) {
    const writing = keepWriting(server, head, `round${round}`);
    await writing.reach(20 * round);
    await server.stop('SIGKILL');
    await writing.stop();
    expect(writing.refusals).toEqual([]);
    acknowledged.push(...writing.acknowledged);
    server = await serve(url);
  }
  const stored = await storedIds(url);
  expectEachOnce(stored, acknowledged);
  expect(await edgebook(url, ['verify'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Every tally/) });

  const resent = await logWin(server, head, acknowledged.at(-1));
  expect(JSON.parse(resent.text)).toMatchObject({ duplicate: true, after: { wins: stored.length } });
});
