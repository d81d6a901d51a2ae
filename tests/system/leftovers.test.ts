import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { withDesk } from '../../lib/cli/with-desk';
import { backUp } from '../../lib/db/backup/backup';
import { makeScratchFolder, removeAbandonedFolders } from '../../lib/db/scratch-folder';
import { person } from '../support/api';
import { EDGEBOOK } from '../support/processes';
import { ENGINE, freshDatabaseUrl, scratchFile } from '../support/scratch-databases';
import { openDesk, serve } from './desk';

function emptyFolder() {
  const folder = scratchFile();
  mkdirSync(folder);
  return folder;
}

/** Catches the command part-way, waiting for a database that never answers. Gives its exit code. */
async function interrupt(args: string[], folder: string, signal: NodeJS.Signals) {
  const silent = createServer((socket) => socket.on('error', () => undefined).resume()).listen(0, '127.0.0.1');
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  const DATABASE_URL = `postgresql://desk@127.0.0.1:${(silent.address() as AddressInfo).port}/desk`;
  const child = spawn(process.execPath, [EDGEBOOK, ...args], { env: { ...process.env, DATABASE_URL, TMPDIR: folder } });
  await once(silent, 'connection');
  expect(readdirSync(folder)).toHaveLength(1);
  child.kill(signal);
  return (await once(child, 'exit'))[0];
}

// Nothing here depends on the engine.
describe.runIf(ENGINE === 'sqlite')('no copy of the desk is left by', () => {
  let url: string;
  let backup: string;
  beforeAll(async () => {
    [url, backup] = [await freshDatabaseUrl(), scratchFile()];
    await withDesk(() => person('head'), url);
    await backUp(url, backup);
  });

  it('a backup or a restore that is interrupted', async () => {
    const folder = emptyFolder();
    expect(await interrupt(['backup', join(folder, 'desk.gz')], folder, 'SIGTERM')).toBe(143);
    expect(readdirSync(folder)).toEqual([]);
    expect(await interrupt(['restore', backup], folder, 'SIGINT')).toBe(130);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('a backup that is killed, once the next has run', async () => {
    const folder = emptyFolder();
    await interrupt(['backup', join(folder, 'monday.gz')], folder, 'SIGKILL');
    expect(readdirSync(folder)).toHaveLength(1);
    await backUp(url, join(folder, 'tuesday.gz'));
    expect(readdirSync(folder)).toEqual(['tuesday.gz']);
  });

  it('an upload to a server that is killed, once it starts again', async () => {
    const env = { TMPDIR: emptyFolder() };
    const uploads = () => readdirSync(env.TMPDIR).filter((name) => name.includes('edgebook'));
    const desk = await openDesk({ env });
    const upload = request(`${desk.server.url}/api/v1/imports`, { method: 'POST', headers: desk.head });
    upload.on('error', () => undefined).write('strategy,closed_at,pnl\n');
    await expect.poll(uploads).toHaveLength(1);
    await desk.server.stop('SIGKILL');
    expect(uploads()).toHaveLength(1);
    await serve(desk.url, env);
    expect(uploads()).toEqual([]);
  });

  it("another machine, after a day, while work in progress and others' files are spared", async () => {
    const folder = emptyFolder();
    const inUse = await makeScratchFolder(folder);
    onTestFinished(inUse.remove);
    const [recent, old, unrelated] = ['.edgebook-scratch-far-99999999-recent', '.edgebook-scratch-far-1-oldest', 'x'];
    for (const name of [recent, old, unrelated]) mkdirSync(join(folder, name));
    for (const name of [old, unrelated]) utimesSync(join(folder, name), 0, 0);
    await removeAbandonedFolders(folder);
    expect(readdirSync(folder).sort()).toEqual([basename(inUse.path), recent, unrelated].sort());
  });
});
