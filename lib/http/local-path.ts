const HERE = 'http://desk.invalid';

/** Where to go after signing in. Anything that would lead to another site becomes the leaderboard. */
export function localPath(wanted: string): string {
  const url = URL.parse(wanted, HERE);
  return url?.origin === HERE && !url.pathname.startsWith('//') ? url.pathname + url.search : '/';
}
