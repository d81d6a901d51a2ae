import { formatPnl } from '../wording/format';
import type { Headline } from '../wording/money-words';

// A digest in words, before it is set as text or as HTML. Every string is plain text, with nothing escaped.

export interface Link {
  text: string;
  url: string;
}

export interface Row {
  name: string;
  url?: string;
  figure?: Headline;
  /** What to make of it, in a few words. */
  lead?: string;
  notes?: string[];
}

export interface Section {
  heading: string;
  figure?: Headline;
  notes?: string[];
  rows?: Row[];
  /** Stands for the rows that were left out. */
  more?: Link;
}

export interface Page {
  subject: string;
  title: string;
  subtitle: string;
  banner: string | null;
  sections: Section[];
  links: Link[];
}

export function formatFigure({ amount, currency, isIndicative }: Headline): string {
  return `${isIndicative ? 'about ' : ''}${formatPnl(amount)} ${currency}`;
}

/** So that nobody's text can start a line, or a header, of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
