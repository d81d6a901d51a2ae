import { defineConfig } from 'prisma/config';

const engine = process.env.DATABASE_URL?.startsWith('postgres') ? 'postgresql' : 'sqlite';

// Only for comparing a database with the schema. Edgebook applies migrations itself when it opens a database.
export default defineConfig({
  schema: `../lib/db/generated/${engine}.prisma`,
  datasource: { url: process.env.DATABASE_URL },
});
