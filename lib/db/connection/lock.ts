import { setTimeout as sleep } from 'node:timers/promises';
import { LOCK_WAIT_MS } from '../../domain/time/waits';
import { driverCodeOf } from './failures';

/** Waits, without blocking the thread, while another process holds SQLite's write lock. */
export async function retryWhileLocked<T>(
  attempt: () => Promise<T>,
  deadline: number = Date.now() + LOCK_WAIT_MS,
): Promise<T> {
  for (let pause = 1; ; pause = Math.min(2 * pause, 50)) {
    try {
      return await attempt();
    } catch (error) {
      if (!driverCodeOf(error)?.startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}
