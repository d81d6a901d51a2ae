import { htmlText } from '../delivery/html-text';
import type { Headline } from '../wording/money-words';
import { formatFigure, type Link, type Page, type Row, type Section } from './page';

// Some mail readers drop a style sheet, so the light theme is inline and only the dark one depends on it.

/** The app's own, light and then dark. */
const INKS = {
  ink: ['#171b24', '#e7eaf0'],
  muted: ['#566072', '#9da7b8'],
  accent: ['#2757cc', '#86a9ff'],
  caution: ['#855200', '#eebf66'],
  gain: ['#0b7047', '#5ccf9a'],
  loss: ['#b42330', '#ff9494'],
} as const;
type Ink = keyof typeof INKS;

const DARK_THEME = [
  'body{background:#161a22!important}td{border-color:#2a313e!important}',
  ...Object.entries(INKS).map(([ink, [, dark]]) => `.${ink}{color:${dark}!important}`),
].join('');

const RULE = 'border-top:1px solid #dfe3ea';
const BODY = 'margin:0;background:#ffffff;font:15px/1.4 -apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif';

function styled(ink: Ink, style: string): string {
  return `class="${ink}" style="color:${INKS[ink][0]};${style}"`;
}

function paragraph(text: string, ink: Ink, style: string): string {
  return `<p ${styled(ink, style)}>${htmlText(text)}</p>`;
}

function note(text: string): string {
  return paragraph(text, 'muted', 'margin:2px 0 0;font-size:14px');
}

function link({ text, url }: Link): string {
  return `<a href="${htmlText(url)}" ${styled('accent', 'text-decoration:none')}>${htmlText(text)}</a>`;
}

function amount(figure: Headline, style: string): string {
  const size = Number(figure.amount);
  const ink = size > 0 ? 'gain' : size < 0 ? 'loss' : 'ink';
  return paragraph(formatFigure(figure), ink, `margin:0;font-variant-numeric:tabular-nums;${style}`);
}

function row({ name, url, figure, lead, notes = [] }: Row): string {
  const cell = `padding:6px 0;vertical-align:top;${RULE}`;
  const words = [
    url ? link({ text: name, url }) : htmlText(name),
    lead ? paragraph(lead, 'ink', 'margin:0;font-size:14px;font-weight:600') : '',
    ...notes.map(note),
  ];
  const money = figure
    ? `<td align="right" style="${cell}">${amount(figure, 'padding-left:12px;white-space:nowrap')}</td>`
    : '';
  return `<tr><td ${styled('ink', cell)}>${words.join('')}</td>${money}</tr>`;
}

function section({ heading, figure, notes = [], rows = [], more }: Section, index: number): string {
  const table = `<table role="presentation" width="100%" style="margin-top:6px;border-collapse:collapse;font-size:15px">`;
  return [
    `<h2 ${styled('ink', 'margin:24px 0 0;font-size:16px')}>${htmlText(heading)}</h2>`,
    figure ? amount(figure, `font-size:${index === 0 ? 28 : 18}px;font-weight:600`) : [],
    notes.map(note),
    rows.length > 0 ? [table, ...rows.map(row), '</table>'] : [],
    more ? `<p style="margin:4px 0 0;font-size:14px">${link(more)}</p>` : [],
  ]
    .flat()
    .join('\n');
}

export function asHtml({ title, subtitle, banner, sections, links }: Page): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${htmlText(title)}</title>
<style>@media (prefers-color-scheme:dark){${DARK_THEME}}</style>
</head>
<body style="${BODY}">
<div ${styled('ink', 'max-width:560px;margin:0 auto;padding:16px;word-break:break-word')}>
<h1 style="margin:0;font-size:20px">${htmlText(title)}</h1>
${note(subtitle)}
${banner ? paragraph(banner, 'caution', 'margin:8px 0 0;font-size:14px;font-weight:600') : ''}
${sections.map(section).join('\n')}
<p style="margin:24px 0 0;font-size:14px">${links.map(link).join(' · ')}</p>
</div>
</body>
</html>
`;
}
