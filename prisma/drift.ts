// Prints the SQL that the migrations lack to reach the schema, and exits with 2 if there is any.
// Usage: npm run -s drift -- EMPTY_DATABASE_URL
import { spawnSync } from 'node:child_process';
import { openDatabase } from '../lib/db/connection/open';

const database = await openDatabase(process.argv[2] ?? '');
await database.write(async ({ db, desk }) => {
  if (desk.version > 1) throw new Error('Give an empty, throwaway database: this leaves it unusable.');
  // The list of applied migrations is no part of the schema.
  await db.$executeRaw`DROP TABLE "_Migration"`;
});
await database.close();

const schema = `lib/db/generated/${database.dialect}.prisma`;
const diff = `prisma migrate diff --config prisma/config.ts --from-config-datasource --to-schema ${schema} --script --exit-code`;
const env = { ...process.env, DATABASE_URL: database.url, CHECKPOINT_DISABLE: '1' };
process.exitCode = spawnSync(diff, { shell: true, stdio: 'inherit', env }).status ?? 1;
