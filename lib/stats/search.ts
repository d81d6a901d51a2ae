type Test = (value: number) => boolean;

/** The smallest whole number above `failing` that passes a test which, once passed, stays passed. Neither end is tried. */
export function bisect(passes: Test, failing: number, passing: number): number {
  while (passing - failing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** The same from `from` to `limit`, where the answer is usually near the start and there may be none. */
export function firstPassing(passes: Test, from: number, limit: number): number | null {
  let failing = from - 1;
  let passing = from;
  for (let step = 1; !passes(passing); step *= 2) {
    if (passing >= limit) return null;
    failing = passing;
    passing = Math.min(passing + step, limit);
  }
  return bisect(passes, failing, passing);
}
