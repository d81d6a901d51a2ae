import { formatFigure, oneLine, type Link, type Page, type Row, type Section } from './page';

// No line is wrapped: a terminal and a phone each do that at their own width.

function linkLine({ text, url }: Link): string {
  return `${text}: ${url}`;
}

/** Amounts come first, where they line up however long a name is. */
function rowLines(rows: readonly Row[]): string[] {
  const figures = rows.map(({ figure }) => figure && formatFigure(figure));
  const width = Math.max(...figures.map((figure) => figure?.length ?? 0));
  return rows.flatMap(({ name, lead, notes = [] }, index) => {
    const figure = figures[index];
    if (figure) return [`  ${figure.padStart(width)}  ${name}`, ...notes.map((note) => ' '.repeat(width + 4) + note)];
    return [`- ${name}${lead ? `: ${lead}` : ''}`, ...notes.map((note) => `  ${note}`)];
  });
}

function sectionLines({ heading, figure, notes = [], rows = [], more }: Section): string[] {
  const top = figure ? `${heading}: ${formatFigure(figure)}` : heading;
  return [top, ...notes, ...rowLines(rows), ...(more ? [linkLine(more)] : [])];
}

export function asText({ title, subtitle, banner, sections, links }: Page): string {
  const blocks = [[title, subtitle, ...(banner ? [banner] : [])], ...sections.map(sectionLines), links.map(linkLine)];
  return blocks.map((lines) => lines.map(oneLine).join('\n')).join('\n\n');
}
