/** The smallest whole number from `from` to `limit` that passes a test which, once passed, stays passed. */
export function firstPassing(passes: (value: number) => boolean, from: number, limit: number): number | null {
  let failing = from - 1;
  let passing = from;
  // Doubling steps first, since the answer is usually near the start.
  for (let step = 1; !passes(passing); step *= 2) {
    if (passing >= limit) return null;
    failing = passing;
    passing = Math.min(passing + step, limit);
  }
  while (passing - failing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}
