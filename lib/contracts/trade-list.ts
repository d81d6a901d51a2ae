import { z } from 'zod';
import { MOST_TRADES_AMENDED, POSITION_EXTENTS } from '../domain/ledger/housekeeping';
import { normalTag } from '../domain/ledger/tags';
import { MAX_LABEL_LENGTH, OUTCOMES, SIDES } from '../domain/ledger/trade';
import { csvQuerySchema } from './exports';
import { count, inOrder, line, numericId, pageSize, period, reason, stage, word } from './fields';
import { strategyName } from './strategies';
import { creditedTo, totalSchema } from './totals';
import { tradePageQuerySchema, tradeSchema } from './trades';

const label = line(MAX_LABEL_LENGTH);

const filters = {
  search: label
    .optional()
    .describe("Part of a symbol, note, tag, external id or position id, in any letter case; or a trade's id"),
  strategy: strategyName.optional(),
  ownerId: creditedTo,
  stage: stage.optional().describe('Every stage unless given'),
  outcome: word(OUTCOMES).optional().describe("The trade's own, not its position's"),
  side: word(SIDES).optional(),
  symbol: label.optional().describe('A whole symbol, in any letter case'),
  tag: label.overwrite(normalTag).optional(),
  ...period,
};

export const tradeFiltersSchema = z.strictObject(filters).check(inOrder);
export type TradeFilters = z.output<typeof tradeFiltersSchema>;

export const tradeListQuerySchema = z
  .strictObject({ ...filters, cursor: tradePageQuerySchema.shape.cursor, limit: pageSize(50, 1000) })
  .check(inOrder);
export type TradeListQuery = z.output<typeof tradeListQuerySchema>;

export const tradeListExportSchema = csvQuerySchema.extend(filters).check(inOrder);

export const tradeListSchema = z.object({ trades: z.array(tradeSchema), nextCursor: z.string().nullable() });
export type TradeList = z.infer<typeof tradeListSchema>;

export const tradeTotalsSchema = totalSchema.pick({ trades: true, unpriced: true, netPnl: true });
export type TradeTotals = z.infer<typeof tradeTotalsSchema>;

export const bulkVoidSchema = z.strictObject({
  trades: z
    .array(z.strictObject({ id: numericId, revision: numericId }))
    .min(1, 'must name a trade')
    .max(MOST_TRADES_AMENDED, `can name at most ${MOST_TRADES_AMENDED} trades`)
    .refine((trades) => new Set(trades.map(({ id }) => id)).size === trades.length, 'names a trade twice')
    .describe('If any revision is no longer current, the answer is 409 and nothing is changed'),
  positions: word(POSITION_EXTENTS)
    .optional()
    .describe(
      'Needed if only part of a position is named: `whole` takes its other trades too, and `split` leaves them',
    ),
  reason,
});
export type BulkVoid = z.output<typeof bulkVoidSchema>;

export const bulkMoveSchema = bulkVoidSchema.extend({
  strategy: strategyName.optional(),
  stage: stage.optional(),
  join: z.boolean().optional().describe('Accepts that positions with the same id become one where they arrive'),
});
export type BulkMove = z.output<typeof bulkMoveSchema>;

export const amendedSchema = z.object({
  changed: count.describe('How many trades, those of whole positions included'),
});
export type Amended = z.infer<typeof amendedSchema>;
