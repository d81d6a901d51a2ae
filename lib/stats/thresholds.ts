// Apart from the functions that use them, so that a page can name them without downloading the mathematics.

/** Evidence that luck reaches at most one time in twenty, however often one looks (Ville's inequality). */
export const DECISIVE_EVIDENCE = 20;
export const MAX_EVIDENCE = 1e9;

/** The P(edge) at which a record is commonly taken to have one. */
export const CONVINCING = 0.95;

/** A strategy's daily risk follows this many of its latest days with a gain or a loss. */
export const RISK_DAYS = 60;
