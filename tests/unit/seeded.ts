/** Settings for fast-check. The seed is fixed so that a failure repeats on every machine. */
export const SEEDED = { seed: 110_200, numRuns: 300 };
