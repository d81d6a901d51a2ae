import { expect, it } from 'vitest';
import { endAttempt, keyForAttempt } from '@/lib/client/api/attempt-keys';

const file = new Blob(['Date,Close']);
const given = () => ({ query: { name: 'Gold' }, file });

it('a retry of the same input has the same key', () => {
  expect(keyForAttempt('prices', given())).toBe(keyForAttempt('prices', given()));
});

it.each([
  ['other input', () => keyForAttempt('prices', { query: { name: 'Oil' }, file })],
  ['another file', () => keyForAttempt('prices', { ...given(), file: new Blob(['Date,Close']) })],
  ['a write by another form', () => keyForAttempt('other', given())],
  ['a success', () => endAttempt('prices')],
])('the same input has a new key after %s', (_, happen) => {
  const first = keyForAttempt('prices', given());
  expect(happen()).not.toBe(first);
  expect(keyForAttempt('prices', given())).not.toBe(first);
});
