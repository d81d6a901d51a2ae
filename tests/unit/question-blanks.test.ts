import { expect, test } from 'vitest';
import { changeAnswer, chosenIn, typedChoice } from '../../components/import/answering';
import { inCommandWords } from '../../lib/cli/flags';
import { asking, type Question } from '../../lib/domain/questions';

const HELD: Question = {
  option: 'heldBefore',
  text: 'What was held?',
  choices: [{ label: 'Nothing', answer: { heldBefore: { NQM5: '0' } } }],
  blank: { key: 'NQM5', label: 'Position' },
};

test('the command line shows where the number goes', async () => {
  await expect(inCommandWords('may.csv', () => Promise.reject(asking([HELD])))).rejects.toThrow(
    'What was held?\n  Nothing: --held-before NQM5=0\n  Position: --held-before NQM5=NUMBER',
  );
});

test('a typed number replaces the answer to its own question, and no other', () => {
  const changed = changeAnswer({ heldBefore: { NQM5: '0', ESM5: '3' } }, HELD, typedChoice(HELD, '-2')!);
  expect(changed.heldBefore).toEqual({ NQM5: '-2', ESM5: '3' });
  expect(chosenIn(changed, HELD)?.label).toBe('Position');
});

test.each(['', '1,000', '1e3', '2.'])('%j is no answer', (typed) => {
  expect(typedChoice(HELD, typed)).toBeUndefined();
});
