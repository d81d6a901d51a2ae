import type { Database, Queries, SignInStore, Write, WriteOptions } from '../database';
import { lockDesk } from '../desk/desk';
import { engineFor } from './engine-for';
import { explainingFailures } from './failures';
import { LONG_TRANSACTION, Store } from './store';

/** Opens a desk's database, creating or migrating it first. */
export async function openDatabase(url: string): Promise<Database> {
  const engine = await engineFor(url);
  await explainingFailures(async () => {
    await engine.migrate();
    await engine.signIns.prepare?.();
  });
  const deskStore = new Store(engine);
  const events = new EventTarget();

  // Made on first use, since most commands and jobs never touch a sign-in.
  let signInStore: Store | undefined;
  const openSignIns = (): Store => (signInStore ??= new Store(engine.signIns));
  const signIns: SignInStore = {
    get read() {
      return openSignIns().read;
    },
    write: (work) =>
      openSignIns().write(async (db) => {
        await db.$executeRawUnsafe(engine.signIns.lockSql);
        return work(db);
      }),
  };

  async function write<T>(work: (write: Write) => Promise<T>, options: WriteOptions = {}): Promise<T> {
    const result = await deskStore.write(async (db) => work({ db, desk: await lockDesk(db, options) }));
    events.dispatchEvent(new Event('commit'));
    return result;
  }

  async function snapshot<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    const own = engine.connect('reader');
    try {
      return await deskStore.attempt(() =>
        own.$transaction(work, { ...LONG_TRANSACTION, isolationLevel: engine.snapshotIsolation }),
      );
    } finally {
      await own.$disconnect();
    }
  }

  async function close(): Promise<void> {
    // The desk first, since a write that it has still to finish may use the sign-ins.
    await deskStore.close();
    await signInStore?.close();
  }

  const { dialect, description } = engine;
  const { read } = deskStore;
  return { dialect, url: engine.url, description, read, write, snapshot, signIns, events, locals: new Map(), close };
}
