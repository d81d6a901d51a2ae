import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './processes';
import { freePort, startProgram, unprivilegedOwner } from './programs';

/** PgBouncer in front of one database, until the test ends. What `settings` does not name keeps its default. */
export async function behindPgBouncer(databaseUrl: string, ...settings: string[]) {
  const url = new URL(databaseUrl);
  const folder = scratchFolder();
  const port = await freePort();
  const config = [
    '[databases]',
    `${url.pathname.slice(1)} = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_file = users',
    ...settings,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${config.join('\n')}\n`);
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  const stop = await startProgram('pgbouncer', ['pgbouncer.ini'], port, { ...unprivilegedOwner(folder), cwd: folder });
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  return Object.assign(url, { port }).href;
}
