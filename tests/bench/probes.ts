import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEAD, type Desk } from './desk';

export interface ProbeSettings {
  url: string;
  credentials: Record<string, string>;
  strategy: string;
  person: typeof HEAD;
}

/** How long each of a bystander's requests took, in milliseconds. */
export type Waits = Record<'health' | 'logging' | 'signingIn', number[]>;

export interface Probes {
  /** Checks health, logs trades and signs in, over and over, for as long as the work takes. */
  during<Result>(work: () => Promise<Result>): Promise<{ result: Result; waits: Waits }>;
  close(): void;
}

/** No operation touches it, so a trade logged to it can be waiting only for the thread or the lock. */
const STRATEGY = 'Bystander';
const WARM_UP_MS = 1000;

export async function startProbes({ client }: Desk): Promise<Probes> {
  const { strategies } = await client.json('GET', '/api/v1/strategies');
  if (!strategies.some(({ name }) => name === STRATEGY))
    await client.send('POST', '/api/v1/strategies', { name: STRATEGY });
  const settings: ProbeSettings = {
    url: client.url,
    credentials: client.credentials,
    strategy: STRATEGY,
    person: HEAD,
  };
  const child = fork(new URL('probe-process.ts', import.meta.url), [JSON.stringify(settings)]);
  const exited = new AbortController();
  child.on('exit', () => exited.abort(new Error('A probe failed')));

  async function reply(to?: 'start' | 'stop'): Promise<unknown> {
    exited.signal.throwIfAborted();
    if (to) child.send(to);
    return (await once(child, 'message', { signal: exited.signal }))[0];
  }
  const during: Probes['during'] = async (work) => {
    await reply('start');
    const result = await work();
    return { result, waits: (await reply('stop')) as Waits };
  };

  await reply();
  await during(() => sleep(WARM_UP_MS));
  return { during, close: () => void child.kill() };
}
