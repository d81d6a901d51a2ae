import { noteServedAddress, servedAddress } from '../db/access/served-address';
import { readSettings } from './settings';

/** A server can listen on these, but a browser cannot open them. */
const EVERY_INTERFACE = /(?<=\/\/)(0\.0\.0\.0|\[::\])(?=:)/;

/** A later command seldom has the server's settings, and never has its `--port`. */
export function rememberAddress(address: string): Promise<void> {
  return noteServedAddress(address.replace(EVERY_INTERFACE, '127.0.0.1'));
}

/** Where people open the desk: as this command's own settings say, or else where it was last served. */
export async function deskAddress(): Promise<string> {
  const { EDGEBOOK_URL, PORT } = readSettings();
  const local = `http://127.0.0.1:${PORT}`;
  return EDGEBOOK_URL ?? (process.env.PORT ? local : ((await servedAddress()) ?? local));
}
