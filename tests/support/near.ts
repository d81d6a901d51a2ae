import { expect } from 'vitest';

/** Agreement to a relative tolerance, or to 1e-12 where the figure is all but zero. */
export function expectNear(actual: number | null | undefined, expected: number, relative = 1e-6) {
  expect(Math.abs((actual ?? NaN) - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    Math.max(relative * Math.abs(expected), 1e-12),
  );
}
