import { readFileSync } from 'node:fs';

/** Other people's tables, which stay outside the repository. A cell with no number is NaN. */
export function readTable(name: string) {
  const text = readFileSync(new URL(`../../../shared/reference/${name}`, import.meta.url), 'utf8');
  const lines = text.split(/\r?\n/).filter((line) => line && !line.startsWith('#'));
  const [header, ...rows] = lines.map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, parseFloat(cells[index])])));
}
