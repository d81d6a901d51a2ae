import { DeskError } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';

/** For whatever grants access, so that revoking a leaked token leaves its holder with nothing. */
export function requireInPerson({ via }: Actor, doing: string): void {
  if (via === 'token') throw new DeskError('forbidden', `An API token cannot ${doing}. Sign in with a browser.`);
}
