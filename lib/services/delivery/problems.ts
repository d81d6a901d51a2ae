/** Matched against an error's code and message. */
const EXPLANATIONS: [RegExp, string][] = [
  [/ECONNREFUSED/, 'The connection was refused.'],
  [/ENOTFOUND|EAI_AGAIN|EDNS/, 'The host name was not found.'],
  [/EHOSTUNREACH|ENETUNREACH|ETIMEDOUT/, 'The host could not be reached.'],
  [/^E(NO)?AUTH/, 'The mail server refused the user or password.'],
  [/CERT|certificate/, 'Its TLS certificate is not trusted, or is for another host.'],
  [/^ETLS|EPROTO\b|SSL/, 'TLS could not be started. Check the scheme and the port.'],
  [/ECONNRESET|EPIPE|^ECONNECTION/, 'The connection was closed before an answer.'],
];

/** In fixed words, since an error's own message, or a server's, can quote the address and its secrets. */
export function problemWith(error: unknown): string {
  const { code = '', message = '', responseCode } = error as { code?: string; message?: string; responseCode?: number };
  const known = EXPLANATIONS.find(([signs]) => signs.test(`${code} ${message}`))?.[1];
  if (known) return known;
  if (responseCode) return `The mail server refused it with code ${responseCode}.`;
  return /^\w+$/.test(code) ? `It could not be sent (${code}).` : 'It could not be sent.';
}
