import { DeskError } from '../../domain/errors';
import type { Engine } from './engine';

/** Each driver is loaded only if it is used. */
export async function engineFor(url: string): Promise<Engine> {
  if (/^file:./.test(url)) return (await import('../sqlite/engine')).sqliteEngine(url);
  if (/^postgres(ql)?:\/\//.test(url)) return (await import('../postgresql/engine')).postgresqlEngine(url);
  throw new DeskError('invalid', 'DATABASE_URL: must be file:PATH or postgresql://USER:PASSWORD@HOST/DATABASE');
}
