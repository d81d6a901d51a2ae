import { DeskError } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';

/** Guards anything that grants access. Otherwise a leaked token could make credentials that outlive its revocation. */
export function requireInPerson({ via }: Actor, doing: string): void {
  if (via === 'token') throw new DeskError('forbidden', `An API token cannot ${doing}. Sign in with a browser.`);
}
