import type { ChangeKind, Stage } from '../../domain/ledger/trade';
import type { Queries } from '../database';
import { quoted, select } from '../sql';

/** The entry `t` is cancelled, and is the last version that its trade had in that record. */
export const IS_REMOVED = `EXISTS (SELECT 1 FROM "Reversal" r WHERE r."entryId" = t."id")
  AND NOT EXISTS (SELECT 1 FROM "Reversal" r CROSS JOIN "Entry" later
    WHERE r."tradeId" = t."tradeId" AND later."id" = r."replacementId" AND later."id" > t."id"
      AND later."strategyId" = t."strategyId" AND later."stage" = t."stage")`;

type Destination = { strategyId: number; strategy: string; stage: Stage };

export type RemovalRow = {
  entryId: number;
  kind: ChangeKind;
  author: string;
  via: string;
  at: bigint;
  reason: string | null;
} & (Destination | Record<keyof Destination, null>);

/** The change that cancelled each of these entries, and the record that its replacement is in, if it has one. */
export async function removalsOf(db: Queries, entryIds: readonly number[]): Promise<RemovalRow[]> {
  if (entryIds.length === 0) return [];
  return select<RemovalRow>(
    db,
    `SELECT r."entryId", ${quoted(['kind', 'author', 'via', 'at', 'reason'], 'c')},
       e."strategyId", s."name" AS "strategy", e."stage"
     FROM "Reversal" r JOIN "Change" c ON c."id" = r."changeId"
       LEFT JOIN "Entry" e ON e."id" = r."replacementId" LEFT JOIN "Strategy" s ON s."id" = e."strategyId"
     WHERE r."entryId" IN (${entryIds.join()})`,
  );
}
