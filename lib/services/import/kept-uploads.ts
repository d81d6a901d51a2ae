import { perDatabase } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import { MINUTE_MS } from '../../domain/time/calendar';
import type { Upload } from './upload';

const KEPT_MS = 30 * MINUTE_MS;
const KEPT_A_PERSON = 3;

/** A file that its sender may preview again, or import, without sending it again. */
class KeptUpload {
  #readers = 0;
  #isDropped = false;
  readonly #expiry: NodeJS.Timeout;

  constructor(
    private readonly upload: Upload,
    private readonly forget: () => void,
  ) {
    this.#expiry = setTimeout(() => void this.drop(), KEPT_MS).unref();
  }

  async use<T>(read: (path: string) => Promise<T>): Promise<T> {
    this.#expiry.refresh();
    this.#readers++;
    try {
      return await read(this.upload.path);
    } finally {
      if (--this.#readers === 0 && this.#isDropped) await this.upload.discard();
    }
  }

  /** The file goes once nothing is reading it. */
  async drop(): Promise<void> {
    if (this.#isDropped) return;
    this.#isDropped = true;
    clearTimeout(this.#expiry);
    this.forget();
    if (this.#readers === 0) await this.upload.discard();
  }
}
export type { KeptUpload };

/** By person, and then by the name that they gave it, oldest first. */
const kept = perDatabase('kept-uploads', () => new Map<string | null, Map<string, KeptUpload>>());

export async function keepUpload({ id }: Actor, name: string, upload: Upload): Promise<KeptUpload> {
  const own = kept().get(id) ?? new Map<string, KeptUpload>();
  kept().set(id, own);
  const [oldest] = own.size >= KEPT_A_PERSON ? own.values() : [];
  const dropped = (own.get(name) ?? oldest)?.drop();
  const fresh = new KeptUpload(upload, () => own.delete(name));
  own.set(name, fresh);
  await dropped;
  return fresh;
}

export function keptUpload({ id }: Actor, name: string): KeptUpload | undefined {
  return kept().get(id)?.get(name);
}

export async function discardUploads(): Promise<void> {
  await Promise.all([...kept().values()].flatMap((own) => [...own.values()].map((upload) => upload.drop())));
}
