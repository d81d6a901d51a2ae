/** In one request. */
export const MOST_TIDIED = 1000;

export const MOST_TRADES_MERGED = 500_000;

/** Named in one request to move or void them. */
export const MOST_TRADES_AMENDED = 1000;

/** What happens to a position when only some of its trades are moved or voided. */
export const POSITION_EXTENTS = ['whole', 'split'] as const;
export type PositionExtent = (typeof POSITION_EXTENTS)[number];
