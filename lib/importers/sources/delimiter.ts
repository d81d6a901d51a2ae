import Papa from 'papaparse';

// "; " and ", " come before ";" and ",", since a quote after the space opens a cell only if the space is part of the
// delimiter.
const DELIMITERS = ['\t', '; ', ';', ', ', ',', '|'];

/**
 * Scores a delimiter by the best header that it gives: the most cells that look like names, in a row about as wide as
 * the rows below it.
 */
function headerScore(text: string, delimiter: string): number {
  const rows = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 60, skipEmptyLines: 'greedy' }).data;
  const scores = rows.map((cells, index) => {
    const below = rows.slice(index + 1, index + 4);
    const fits =
      below.length === 0 ? index < 2 : below.some(({ length }) => length > 1 && Math.abs(length - cells.length) <= 1);
    return fits ? cells.filter((cell) => /^\s*[\p{L}_#]/u.test(cell)).length : 0;
  });
  return Math.max(0, ...scores);
}

/** The delimiter that gives the best header. Counting separators would be misled by decimal commas and title lines. */
export function delimiterOf(opening: string): string {
  const text = opening.replace(/\r\n?/g, '\n');
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  // R's write.zoo and write.table quote their headings and put only spaces between them.
  if (/^("[^",;\t]*" )+"[^",;\t]*"\n/.test(text)) return ' ';
  // A quote straight after the separator shows that the space is not always there.
  const isUneven = (delimiter: string): boolean => delimiter.length > 1 && text.includes(`${delimiter[0]}"`);
  const scores = DELIMITERS.map((delimiter) => (isUneven(delimiter) ? 0 : headerScore(text, delimiter)));
  const best = Math.max(...scores);
  return (
    (best > 1 && DELIMITERS[scores.indexOf(best)]) ||
    (DELIMITERS.find((delimiter) => text.split('\n', 1)[0]?.includes(delimiter)) ?? ',')
  );
}
