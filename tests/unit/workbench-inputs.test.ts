import { createLoader } from 'nuqs/server';
import { describe, expect, it } from 'vitest';
import { withStroke } from '@/components/workbench/calculator/sketch';
import { calculatorAddress, calculatorParams, readQuestion } from '@/lib/client/addresses/calculator-params';
import { screeningParams } from '@/components/workbench/screening/screening-params';
import { readPercent, readWhole } from '@/lib/client/forms/typed-number';
import { readShape } from '@/lib/client/forms/typed-shape';

const ask = (address: string) => readQuestion(createLoader(calculatorParams)(new URL(address, 'http://example.com')));

describe('typed figures', () => {
  it.for(['', ' ', '-1', '1,5', '0x10', '1e2', 'ten', '101'])('refuses %j', (text) => {
    expect(readPercent(text).error).toBeDefined();
    expect(readWhole(text, 100).error).toBeDefined();
  });

  it('takes a percent sign and grouped thousands', () => {
    expect([readPercent(' 7% '), readWhole('1,200', 1e7)]).toEqual([{ value: 0.07 }, { value: 1200 }]);
  });

  it.for([
    ['50:1', 'two or more'],
    ['40:0 60:0', 'above zero'],
    ['50:1 50.0:2', 'twice'],
    ['40:1 160:1', '“160:1”'],
    ['40:1 60', '“60”'],
  ])('says what is wrong with the shape %s', ([text, problem]) => {
    expect(readShape(text).error).toContain(problem);
  });
});

describe('addresses', () => {
  it('keep a check whose name holds the separators', () => {
    const checks = [
      { name: 'Q1: 50%, %2C', real: '80', fake: '' },
      { name: '', real: '1,5', fake: '2' },
    ];
    expect(screeningParams.checks.parse(screeningParams.checks.serialize(checks))).toEqual(checks);
  });

  it('carry a record to the calculator', () => {
    const record = { wins: 7, losses: 0, breakEven: 0.3333 };
    expect(ask(calculatorAddress(record)).question).toMatchObject(record);
  });

  it('are checked only for the chosen prior', () => {
    expect(ask('?prior=beta&a=0')).toMatchObject({ question: null, problems: { a: expect.any(String) } });
    expect(ask('?prior=shape&a=0&points=60:0+40:2').question?.points).toBe('0.4:2,0.6:0');
  });
});

it('lets a stroke replace the points that it passes over', () => {
  const at = (rate: number, density: number) => ({ rate, density });
  expect(withStroke([at(0.1, 0), at(0.5, 9), at(0.9, 0)], at(0.6, 2), at(0.4, 1))).toEqual([
    at(0.1, 0),
    at(0.4, 1),
    at(0.6, 2),
    at(0.9, 0),
  ]);
});
