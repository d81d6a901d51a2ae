import { SHOWN_PERSON_HEADER } from '../../domain/permissions';

let shownId: string | undefined;

/** Only the first counts. Signing in loads the page afresh, so a tab is one person's for as long as it lives. */
export function rememberShownPerson(id: string): void {
  shownId ??= id;
}

/** Sent with every request, so that the server refuses it if someone else has signed in from another tab. */
export function shownPersonHeaders(): Record<string, string> {
  return shownId ? { [SHOWN_PERSON_HEADER]: shownId } : {};
}
