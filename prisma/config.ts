import { defineConfig } from 'prisma/config';

// Prisma's tools only generate code and SQL here; Edgebook applies migrations itself when it opens a database.
export default defineConfig({
  schema: 'schema.prisma',
  migrations: { path: 'migrations/sqlite' },
  datasource: { url: 'file::memory:' },
});
