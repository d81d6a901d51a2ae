/** How often a check passes a real idea, and a fake one. */
interface Check {
  passesReal: number;
  passesFake: number;
}

export interface Screened extends Check {
  /** The shares of all ideas that are real, or fake, and have passed every check so far. */
  realPassed: number;
  fakePassed: number;
  /** Null if nothing passes. */
  pReal: number | null;
}

/** Checks chain, each one's result being the next one's base rate. That holds only if they are independent. */
export function screen(baseRate: number, checks: readonly Check[]): Screened[] {
  let [realPassed, fakePassed] = [baseRate, 1 - baseRate];
  return checks.map((check) => {
    realPassed *= check.passesReal;
    fakePassed *= check.passesFake;
    return {
      ...check,
      realPassed,
      fakePassed,
      pReal: realPassed + fakePassed > 0 ? realPassed / (realPassed + fakePassed) : null,
    };
  });
}

/** The largest share of fakes that a check may pass for its passes to be real with this confidence. */
export function tolerableFakeRate(baseRate: number, passesReal: number, confidence: number): number {
  return Math.min(1, (baseRate * passesReal * (1 - confidence)) / ((1 - baseRate) * confidence));
}

/** The same for the last check of a chain. Null if no real idea gets through, since then no rate would do. */
export function tolerableInLast(baseRate: number, checks: readonly Screened[], confidence: number): number | null {
  const last = checks.at(-1);
  const goingIn = checks.length > 1 ? checks.at(-2)?.pReal : baseRate;
  return last && goingIn && last.passesReal > 0 ? tolerableFakeRate(goingIn, last.passesReal, confidence) : null;
}
