import { database, perDatabase } from '../../db/database';
import { readDesk } from '../../db/desk/desk';

export interface Versions {
  version: number;
  accessVersion: number;
}

/** Null when the database cannot be read. */
type Watcher = (versions: Versions | null) => void;

/** How soon another process's write is noticed. This process's own are noticed at once. */
const POLL_MS = 200;
/** The least time between looks, so that a burst of writes becomes a few notices. */
const SETTLE_MS = 40;

/** One poller a process, however many browsers watch, and none while nobody does. */
class DeskWatch {
  readonly #watchers = new Set<Watcher>();
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Infinity;
  #lastLookAt = 0;

  constructor() {
    database().events.addEventListener('commit', () => this.#lookSoon());
  }

  add(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    this.#lookSoon();
    return () => this.#watchers.delete(watcher);
  }

  #lookSoon(): void {
    this.#lookAt(Math.max(Date.now(), this.#lastLookAt + SETTLE_MS));
  }

  #lookAt(time: number): void {
    if (this.#watchers.size === 0 || time >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = time;
    this.#timer = setTimeout(() => void this.#look(), time - Date.now()).unref();
  }

  async #look(): Promise<void> {
    this.#dueAt = Infinity;
    this.#lastLookAt = Date.now();
    const versions = this.#watchers.size > 0 ? await readDesk(database().read).catch(() => null) : null;
    for (const watcher of this.#watchers) watcher(versions);
    this.#lookAt(Date.now() + POLL_MS);
  }
}

const watch = perDatabase('desk-watch', () => new DeskWatch());

/** Reports the desk's versions several times a second, changed or not. Returns the function that stops it. */
export function watchDesk(watcher: Watcher): () => void {
  return watch().add(watcher);
}
