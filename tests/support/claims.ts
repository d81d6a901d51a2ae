import { expect } from 'vitest';

/** A phrase, and what must be true wherever it is said. It is given the phrase's groups. */
export type Claim<Facts> = [RegExp, (facts: Facts, ...groups: string[]) => boolean];

export const numberIn = (text: string) => Number(text.replace(/[,%]/g, ''));

/** Whether a printed percentage, such as `53.3%` or `>99.9%`, is this share. */
export function prints(text: string, share: number) {
  if (text === '<0.1%') return share < 0.001;
  return text === '>99.9%' ? share > 0.999 : Math.abs(numberIn(text) - 100 * share) < 0.0501;
}

/** Every claim is true wherever it is made, and is made somewhere. Every sentence makes one. */
export function expectTrue<Facts>(
  cases: Facts[],
  say: (facts: Facts) => string | null,
  claims: Claim<Facts>[],
  show: (facts: Facts) => string,
) {
  const said = cases.flatMap((facts) => {
    const text = say(facts);
    return text ? [{ facts, text }] : [];
  });
  for (const [phrase, holds] of claims) {
    const made = said.filter(({ text }) => phrase.test(text));
    const untrue = made.filter(({ facts, text }) => !holds(facts, ...phrase.exec(text)!.slice(1)));
    expect.soft(made.length, `times that ${phrase} is said`).toBeGreaterThan(0);
    const examples = untrue.slice(0, 2).map(({ facts, text }) => `${text} | ${show(facts)}`);
    expect.soft(examples, `${phrase} is untrue ${untrue.length} times in ${made.length}`).toEqual([]);
  }
  const unchecked = said.filter(
    ({ text }) => /NaN|undefined|null|Infinity/.test(text) || !claims.some(([phrase]) => phrase.test(text)),
  );
  expect(unchecked.slice(0, 2).map(({ text }) => text)).toEqual([]);
}
