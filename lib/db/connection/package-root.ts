import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Found by the package's own name, which works from the sources and from the bundle alike. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('edgebook/package.json'));
