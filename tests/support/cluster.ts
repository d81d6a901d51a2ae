import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from './processes';

export const CLUSTER_PASSWORD = 'throwaway-cluster-password';
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function programPath(name: string) {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const paths = versions.sort((x, y) => Number(y) - Number(x)).map((each) => join(DEBIAN_VERSIONS, each, 'bin', name));
  return paths.find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function clusterOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A throwaway PostgreSQL server on the loopback address. */
export async function startCluster({ durable = false } = {}) {
  const folder = scratchFolder();
  const owner = clusterOwner();
  const port = await freePort();
  const run = (name: string, ...args: string[]) =>
    void execFileSync(programPath(name), ['-D', 'data', ...args], { ...owner, cwd: folder, stdio: 'pipe' });
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${durable} -c max_connections=300 -c TimeZone=Asia/Tokyo`;
  const start = () => run('pg_ctl', 'start', '--log=log', '-o', settings);
  /** `immediate` is a crash, and `fast` an orderly shutdown. */
  const stop = (mode: 'fast' | 'immediate' = 'immediate') => run('pg_ctl', 'stop', '--mode', mode);

  function remove() {
    process.off('exit', remove);
    try {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) stop();
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  process.on('exit', remove);
  if (owner) chownSync(folder, owner.uid, owner.gid);
  writeFileSync(join(folder, 'password'), CLUSTER_PASSWORD);
  // A time zone and a collation unlike SQLite's, to show up anything that leans on either.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en'];
  run('initdb', '--no-sync', '--username=postgres', '--auth=password', '--pwfile=password', ...locale);
  start();
  return { url: `postgresql://postgres:${CLUSTER_PASSWORD}@127.0.0.1:${port}`, start, stop, remove };
}
