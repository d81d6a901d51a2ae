import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** One JSON object a line, on standard error. */
export function createLog(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination(2),
  );
}
