import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { explainingFailures } from '../../lib/db/connection/failures';
import lock from '../../package-lock.json';
import manifest from '../../package.json';
import { scratchFolder } from '../support/processes';

test('every version of Node that Edgebook admits is one that its dependencies admit', () => {
  const packages: Record<string, { engines?: { node?: string } }> = lock.packages;
  const stricter = Object.keys(manifest.dependencies).filter(
    (name) => !subset(manifest.engines.node, packages[`node_modules/${name}`].engines?.node ?? '*'),
  );
  expect(stricter).toEqual([]);
});

test.skipIf(process.platform === 'win32')('a checkout rebuilds the SQLite driver only when Node cannot load it', () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    'package.json': '{ "type": "module" }',
    'package-lock.json': '{ "packages": {} }',
    'prisma/schema.prisma': '',
    'node_modules/better-sqlite3/index.js': `module.exports = class { constructor() { require('./driver') } close() {} }`,
    'node_modules/better-sqlite3/driver.node': 'not for this Node',
    'path/npm': `#!/bin/sh
      echo "$1 $2" >> calls
      mkdir -p lib/db/generated
      if [ "$1" = rebuild ]; then touch node_modules/better-sqlite3/driver.js; fi`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  chmodSync(join(folder, 'path/npm'), 0o755);
  cpSync(new URL('../../bin/checkout.js', import.meta.url), join(folder, 'bin/checkout.js'));

  const env = { ...process.env, PATH: join(folder, 'path') + delimiter + process.env.PATH };
  const start = () => spawnSync(process.execPath, [join(folder, 'bin/checkout.js')], { env }).status;
  expect([start(), start()]).toEqual([0, 0]);
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('rebuild better-sqlite3\nrun -s\n');
});

test('an installed package says how to rebuild a driver that Node cannot load', async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'driver.node'), 'not for this Node');
  const load = async () => createRequire(import.meta.url)(join(folder, 'driver.node'));
  await expect(explainingFailures(load)).rejects.toThrow('npm rebuild better-sqlite3');
});
