import { nameKey } from './ledger/strategy';

/** Persian, Hebrew, Indic scripts and emoji need these joiners, marks and selectors. Latin text does not. */
const NEEDED_INVISIBLES =
  /(?<=[^\p{ASCII}\p{Script=Latin}])[\u061c\u200c-\u200f\p{Variation_Selector}\u{e0020}-\u{e007f}]+|\ufe0f(?=\u20e3)/gu;
/** Direction overrides are among the ignorables. U+2800 is the blank Braille cell. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800]/u;

/** Why a new name would not read as what it is. Names that are already stored are never held to this. */
export function nameProblem(name: string): string | undefined {
  const code = INVISIBLE.exec(name.replace(NEEDED_INVISIBLES, ''))?.[0].codePointAt(0);
  if (code !== undefined)
    return `holds an invisible character, U+${code.toString(16).toUpperCase().padStart(4, '0')}. Type it afresh`;
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? undefined : 'needs a visible character';
}

/** Cyrillic letters, Greek letters and other characters, each above the Latin letter that it is drawn like. */
const TWINS = [
  ['АВЕЅІЈКМНОРСТХУаеѕіјорсхуһԁӏ', 'ABESlJKMHOPCTXYaesijopcxyhdl'],
  ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορυ', 'ABEZHlKMNOPTYXaivopu'],
  ['I1|0ıɑɡ', 'lllOiag'],
] as const;
const LATIN_TWIN = new Map(TWINS.flatMap(([twins, latin]) => [...twins].map((twin, at) => [twin, latin[at]])));

function shapeOf(name: string): string {
  const drawn = name.normalize('NFKD').replace(/[\p{Default_Ignorable_Code_Point}\p{P}\s\u02bc`]/gu, '');
  return drawn.replace(/./gu, (character) => LATIN_TWIN.get(character) ?? character).toLowerCase();
}

/** Whether a reader could take one person's name for the other. */
export function looksLike(name: string, other: string): boolean {
  return nameKey(name) === nameKey(other) || shapeOf(name) === shapeOf(other);
}
