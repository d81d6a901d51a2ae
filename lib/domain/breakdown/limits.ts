export const MOST_TRADES_SLICED = 2_000_000;

/** What one thread keeps, at a few hundred bytes a trade. A larger record is read whole each time. */
export const MOST_TRADES_KEPT = 300_000;
