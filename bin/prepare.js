// npm runs this before packing and when installing from git, both of which need the build. `npm ci` does not.
import { execFileSync } from 'node:child_process';

if (process.env.npm_command !== 'ci')
  execFileSync(process.execPath, ['bin/checkout.js', 'build'], { stdio: 'inherit' });
