// Readies a checkout, skipping what is already done. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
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
  // The flags overrule those that the npm above this one hands down, as in `npm pack --dry-run`.
  if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) run('npm ci --include=dev --no-dry-run');
}

/** The SQLite driver is compiled for one version of Node, and no other can load it. */
function fitDriver() {
  try {
    const Sqlite = createRequire(import.meta.url)('better-sqlite3');
    new Sqlite(':memory:').close();
  } catch {
    console.error(`Rebuilding the SQLite driver for Node ${process.versions.node}.`);
    run('npm rebuild better-sqlite3 --no-dry-run');
  }
}

function fingerprint(sources) {
  const files = sources.flatMap((source) =>
    statSync(source).isFile() ? source : readdirSync(source, { recursive: true }).map((name) => join(source, name)),
  );
  const hash = createHash('sha256');
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Runs a command to fill a folder afresh, unless the stamp in it says that the sources are as they were. */
function make(folder, sources, command) {
  const stamp = join(folder, 'stamp');
  const current = fingerprint([...sources, 'package-lock.json']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  // Next clears its own folder, sparing its cache and a running development server.
  rmSync(folder === '.next' ? stamp : folder, { recursive: true, force: true });
  run(command);
  writeFileSync(stamp, current);
}

install();
fitDriver();
make('lib/db/generated', ['prisma/schema.prisma'], 'npm run -s generate');
if (process.argv[2] === 'build') {
  make('dist', ['app/api', 'lib'], 'npm run -s build:cli');
  make('.next', ['app', 'components', 'lib', 'next.config.js'], 'npm run -s build:app');
}
