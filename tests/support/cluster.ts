import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './processes';
import { freePort, makeCertificate, programPath, unprivilegedOwner } from './programs';

export const CLUSTER_PASSWORD = 'throwaway-cluster-password';

/** A throwaway PostgreSQL server on the loopback address. Its socket and its certificate are in its `folder`. */
export async function startCluster({ durable = false, tls = false } = {}) {
  const folder = scratchFolder();
  const owner = unprivilegedOwner(folder);
  const port = await freePort();
  const run = (name: string, ...args: string[]) =>
    void execFileSync(programPath(name), ['-D', 'data', ...args], { ...owner, cwd: folder, stdio: 'pipe' });
  const settings = `-p ${port} -h 127.0.0.1 -k '${folder}' -c fsync=${durable} -c max_connections=300 -c TimeZone=Asia/Tokyo`;
  const encryption = `-c ssl=${tls} -c ssl_cert_file=../server.crt -c ssl_key_file=../server.key`;
  const start = () => run('pg_ctl', 'start', '--log=log', '-o', settings, '-o', encryption);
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
  if (tls) makeCertificate({ ...owner, cwd: folder });
  writeFileSync(join(folder, 'password'), CLUSTER_PASSWORD);
  // A time zone and a collation unlike SQLite's, to show up anything that leans on either.
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en'];
  run('initdb', '--no-sync', '--username=postgres', '--auth=password', '--pwfile=password', ...locale);
  start();
  return { url: `postgresql://postgres:${CLUSTER_PASSWORD}@127.0.0.1:${port}`, folder, start, stop, remove };
}
