/** In one request. */
export const MOST_TIDIED = 1000;

export const MOST_TRADES_MERGED = 500_000;
