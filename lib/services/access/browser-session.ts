import { database, perDatabase } from '../../db/database';
import { getDesk } from '../desk/desk';
import { auth } from './auth';

const MAX_KEPT = 2000;

/** Session ids by Cookie header. Checking a signature takes longer than most requests, so each is checked once. */
const checked = perDatabase('checked-cookies', () => new Map<string, string>());

async function checkCookies(headers: Headers): Promise<string | undefined> {
  try {
    return (await (await auth()).getSession({ headers }))?.session.id;
  } catch (error) {
    // better-auth hides why it failed. If the desk or its sign-ins cannot be read, asking them directly says so.
    await getDesk();
    await database().signIns.read.session.findFirst();
    throw error;
  }
}

/** The session that a browser's cookies name. It may since have ended. */
export async function sessionIdOf(headers: Headers): Promise<string | undefined> {
  const cookies = headers.get('cookie');
  if (!cookies) return undefined;
  const kept = checked();
  const id = kept.get(cookies) ?? (await checkCookies(headers));
  if (kept.size >= MAX_KEPT) kept.clear();
  if (id) kept.set(cookies, id);
  return id;
}
