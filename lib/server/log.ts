import { AsyncLocalStorage } from 'node:async_hooks';
import { format, stripVTControlCharacters } from 'node:util';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { failedSignIns, type FailedSignIn } from '../services/access/attempts';

/** One JSON object a line, on standard error. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    // A log on a full disk must not stop the desk.
    destination(2).on('error', () => undefined),
  );
}

const currentRequest = new AsyncLocalStorage<string>();

export function withRequestId<T>(requestId: string, work: () => T): T {
  return currentRequest.run(requestId, work);
}

/** Next reports a failed page on the console, as plain text. */
export function captureConsole(log: Logger): void {
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...parts: unknown[]): void =>
      log[level]({ requestId: currentRequest.getStore() }, stripVTControlCharacters(format(...parts)));
  }
}

export function logFailedSignIns(log: Logger): void {
  failedSignIns.subscribe((failure) =>
    log.warn({ requestId: currentRequest.getStore(), ...(failure as FailedSignIn) }, 'sign-in failed'),
  );
}
