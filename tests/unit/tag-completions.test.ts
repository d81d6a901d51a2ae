import { expect, test } from 'vitest';
import { completionsOf } from '../../components/annotations/tag-completions';

test.each([
  ['', ['news', 'late entry', 'late exit']],
  ['#LA', ['late entry', 'late exit']],
  ['Late exit, ', ['Late exit, news', 'Late exit, late entry']],
  ['news,late ex', ['news,late exit']],
  ['gap', []],
])('%j can be finished as %j', (typed, offered) => {
  expect(completionsOf(typed, ['news', 'late entry', 'late exit'])).toEqual(offered);
});
