import { deskTables } from '../backup/catalogue';
import { afterLoadingSql, BEFORE_LOADING, findDataSql, holdsData } from '../backup/restoring';
import { quoted } from '../sql';
import { DURABLE, withConnection } from './file';

export function loadSqlite(path: string, source: string): void {
  const tables = deskTables();
  withConnection(path, (db) => {
    db.exec(DURABLE);
    db.prepare('ATTACH ? AS backup').run(source);
    db.transaction(() => {
      if (db.prepare(findDataSql(tables)).get()) throw holdsData();
      const version = db.prepare<[], number>('SELECT "version" FROM "Desk"').pluck().get() ?? 0;
      db.exec(BEFORE_LOADING);
      for (const { name, columns } of tables) {
        db.exec(`INSERT INTO main."${name}" (${quoted(columns)}) SELECT ${quoted(columns)} FROM backup."${name}"`);
      }
      db.exec(afterLoadingSql(version));
    }).immediate();
  });
}
