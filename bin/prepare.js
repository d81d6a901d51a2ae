// npm runs this before packing and when installing from git, both of which need the build. `npm ci` does not.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const MANIFEST = '.next/required-server-files.json';

if (process.env.npm_command !== 'ci') {
  execFileSync(process.execPath, ['bin/checkout.js', 'build'], { stdio: 'inherit' });
  // Next notes the folder it built in. Serving does not need that, and a package should not give it away.
  const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8'), (_, value) => (value === process.cwd() ? '.' : value));
  writeFileSync(MANIFEST, JSON.stringify(manifest));
}
