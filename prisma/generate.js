// Prisma bakes the engine into its client, so the one authored schema is generated once for each.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const authored = readFileSync('prisma/schema.prisma', 'utf8');
mkdirSync('lib/db/generated', { recursive: true });

for (const engine of ['sqlite', 'postgresql']) {
  const schema = `lib/db/generated/${engine}.prisma`;
  writeFileSync(
    schema,
    authored
      .replace('"../lib/db/generated/sqlite"', `"${engine}"`)
      .replace('provider = "sqlite"', `provider = "${engine}"`),
  );
  execSync(`prisma generate --schema ${schema}`, { stdio: 'inherit' });
}
