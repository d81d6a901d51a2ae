// Readies a checkout, skipping what is already done. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' };
  // Progress goes to standard error, leaving standard output to whatever was asked for.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

function install() {
  const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});
  const installed = packagesIn('node_modules/.package-lock.json');
  const isMissing = ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version;
  if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) run('npm ci --include=dev');
}

function fingerprint(sources) {
  const files = sources.flatMap((source) =>
    statSync(source).isFile() ? source : readdirSync(source, { recursive: true }).map((name) => join(source, name)),
  );
  const hash = createHash('sha256');
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Runs a command unless the stamp beside its output says that the sources are as they were. */
function make(stamp, sources, command) {
  const current = fingerprint([...sources, 'package-lock.json']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  rmSync(stamp, { force: true });
  run(command);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

install();
make('lib/db/generated/stamp', ['prisma/schema.prisma'], 'npm run -s generate');
if (process.argv[2] === 'build') {
  make('dist/stamp', ['lib'], 'npm run -s build:cli');
  make('.next/stamp', ['app', 'components', 'lib', 'next.config.js'], 'npm run -s build:app');
}
