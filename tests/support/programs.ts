import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POSTGRESQL_VERSIONS = '/usr/lib/postgresql';

/** Debian keeps servers off the PATH. */
export function programPath(name: string) {
  const versions = existsSync(POSTGRESQL_VERSIONS) ? readdirSync(POSTGRESQL_VERSIONS) : [];
  const newestFirst = versions.sort((x, y) => Number(y) - Number(x));
  const folders = [...newestFirst.map((version) => join(POSTGRESQL_VERSIONS, version, 'bin')), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(existsSync) ?? name;
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives the folder to the account that they run as instead. */
export function unprivilegedOwner(folder: string) {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Writes a self-signed `server.crt` for localhost, and its `server.key`. */
export function makeCertificate(options: { cwd: string; uid?: number; gid?: number }) {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout server.key';
  const names = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', `req -x509 -days 2 ${key} ${names} -out server.crt`.split(' '), {
    ...options,
    stdio: 'pipe',
  });
}

function isListening(port: number) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(Boolean, () => false)
    .finally(() => socket.destroy());
}

/** Runs a server that stays in the foreground, and resolves once it listens. Returns the function that stops it. */
export async function startProgram(name: string, args: string[], port: number, options: SpawnOptions) {
  const child = spawn(programPath(name), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr!.on('data', (chunk) => (log += chunk));
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${name} did not start: ${log}`);
    await sleep(20);
  }
  return async () => {
    process.off('exit', kill);
    kill();
    await exited;
  };
}
