import { describe, expect, it } from 'vitest';
import { looksLike, nameProblem } from '@/lib/domain/names';

describe('a new name', () => {
  it.each([
    'Carry G10',
    'Café (EUR)',
    '日経',
    '%',
    'می\u200cخرم',
    'שלום\u200f',
    'क्\u200dष',
    '👩\u200d💻 ❤\ufe0f 1\ufe0f\u20e3',
  ])('may be %j', (name) => expect(nameProblem(name)).toBeUndefined());

  it.each([
    ['\u200b', 'U+200B'],
    ['\u200d\u200d', 'U+200D'],
    ['\u3164', 'U+3164'],
    ['\u2800\u200d', 'U+2800'],
    ['\u202edaeh', 'U+202E'],
    ['שלום\u2067', 'U+2067'],
    ['Car\u00adry', 'U+00AD'],
    ['Carry\u200d', 'U+200D'],
    ['Carry\u{e0041}', 'U+E0041'],
    ['Two\u2028lines', 'U+2028'],
    ['\u0301', 'needs a visible character'],
  ])('may not be %j', (name, problem) => expect(nameProblem(name)).toContain(problem));
});

describe('looksLike', () => {
  it.each([
    'DESK  LEAD',
    'Desk Lead.',
    'Desk-Lead',
    'Ｄesk Lead',
    'D\u0435sk Le\u0430d',
    'Desk Le\u03b1d',
    'Desk Iead',
    'Desk\u200d Lead',
  ])('takes %j for Desk Lead', (name) => expect(looksLike(name, 'Desk Lead')).toBe(true));

  it.each(['Desk Lead 2', 'Desk Head', 'Désk Lead'])('tells %j from it', (name) => {
    expect(looksLike(name, 'Desk Lead')).toBe(false);
  });
});
