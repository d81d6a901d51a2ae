import SSF from 'ssf';
import { isCurrency } from '../values/units';

/** What a cell's format says its number is. A measure is anything with a unit that is not money. */
export interface NumberFormat {
  kind: 'date' | 'percent' | 'measure' | 'plain';
  unit?: string;
}

/**
 * One piece of a format code: quoted text, an escaped character, a currency such as `[$€-407]`, something that shows no
 * text (other brackets, padding or fill), or any other character.
 */
const TOKEN = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(.)/gu;
const MEASURE = /^(%|r|x|pips?|pts?|points?|ticks?|bps?)$/i;

/** The text shown before and after a positive number. */
function textAround(code: string): string[] {
  const around = [''];
  for (const [, quoted, escaped, currency, bare] of code.matchAll(TOKEN)) {
    if (bare === ';') break;
    if (bare && '0#?'.includes(bare)) around[1] = '';
    else around[around.length - 1] += quoted ?? escaped ?? currency ?? bare ?? '';
  }
  return around.map((text) => text.replace(/[^\p{L}\p{Sc}%]/gu, ''));
}

function builtIn(id: number): NumberFormat['kind'] {
  // The ids of Excel's built-in date and time formats, including the East Asian ones.
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49))
    return 'date';
  return id === 9 || id === 10 ? 'percent' : 'plain';
}

export function numberFormatOf(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) return { kind: builtIn(id) };
  if (SSF.is_date(code)) return { kind: 'date' };
  if (/[0#?]\\? ?%/.test(code.replaceAll('\\%', ''))) return { kind: 'percent' };
  const [before = '', after = ''] = textAround(code);
  if (MEASURE.test(after)) return { kind: 'measure', unit: after };
  return { kind: 'plain', unit: [before, after].find(isCurrency) };
}
