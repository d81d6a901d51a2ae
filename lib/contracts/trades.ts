import { z } from 'zod';
import { CHANGE_KINDS, MAX_LABEL_LENGTH, MAX_NOTE_LENGTH, OUTCOMES, SIDES, STAGES } from '../domain/ledger/trade';
import { annotationSchema, tagList } from './annotations';
import {
  amount,
  authorshipSchema,
  count,
  decimal,
  inOrder,
  isoTime,
  line,
  pageSize,
  period,
  probability,
  reason,
  stage,
  text,
  word,
  writtenTime,
} from './fields';
import { hurdleSchema } from './standings';
import { strategyName } from './strategies';

const label = line(MAX_LABEL_LENGTH).nullable();

const facts = z
  .strictObject({
    pnl: amount.nullable().describe('Net of fees'),
    outcome: word(OUTCOMES).nullable(),
    closedAt: writtenTime,
    openedAt: writtenTime.nullable(),
    fees: amount.nullable().describe('For the record only: pnl is already net'),
    symbol: label,
    side: word(SIDES).nullable(),
    positionId: label.describe('Trades that share it count as one outcome'),
    externalId: label.describe('Your own id for the trade, stored once per strategy and stage'),
    note: text(MAX_NOTE_LENGTH).nullable(),
  })
  .partial();
export type GivenFacts = z.output<typeof facts>;

export const newTradeSchema = facts.extend({
  strategy: strategyName,
  stage: stage.default('live'),
  tags: tagList.nullish(),
});
export type NewTrade = z.output<typeof newTradeSchema>;

export const MAX_BATCH_TRADES = 5000;
export const MAX_BATCH_BYTES = 8 * 2 ** 20;

export const batchSchema = z.strictObject({ trades: z.array(newTradeSchema).max(MAX_BATCH_TRADES) });

export const batchReceiptSchema = z.object({
  added: count,
  duplicates: count.describe(
    'Trades whose externalId was already stored, or earlier in the batch, with the same values',
  ),
});
export type BatchReceipt = z.infer<typeof batchReceiptSchema>;

export const voidSchema = z.strictObject({
  revision: count.describe('The revision that you are changing. If it is no longer current, the answer is 409'),
  reason,
});
export type Amendment = z.output<typeof voidSchema>;

export const correctionSchema = facts.extend(voidSchema.shape);
export type Correction = z.output<typeof correctionSchema>;

export const moveSchema = voidSchema.extend({
  strategy: strategyName.optional(),
  stage: stage.optional(),
  wholePosition: z.boolean().optional().describe('Also moves the other trades of its position'),
});
export type Move = z.output<typeof moveSchema>;

export const tradeSchema = z.object({
  id: count.describe('Stays the same through corrections and moves'),
  revision: count.describe('Equals id until the trade is first changed'),
  strategyId: count,
  strategy: z.string(),
  currency: z.string(),
  stage: z.enum(STAGES),
  closedAt: isoTime,
  openedAt: isoTime.nullable(),
  pnl: decimal.nullable(),
  outcome: z.enum(OUTCOMES),
  fees: decimal.nullable(),
  symbol: z.string().nullable(),
  side: z.enum(SIDES).nullable(),
  positionId: z.string().nullable(),
  externalId: z.string().nullable(),
  note: z.string().nullable(),
  // A review frozen before there were tags has none.
  tags: z.array(z.string()).default([]),
});
export type TradeView = z.infer<typeof tradeSchema>;

const estimateSchema = z.object({ mean: probability, pEdge: probability });
export const snapshotSchema = hurdleSchema.extend({
  wins: count,
  losses: count,
  scratches: count,
  flat: estimateSchema,
  sceptical: estimateSchema,
});
export type Snapshot = z.infer<typeof snapshotSchema>;

export const receiptSchema = tradeSchema.extend({
  duplicate: z.boolean().describe('True if this externalId was already stored with the same values'),
  before: snapshotSchema,
  after: snapshotSchema,
});
export type Receipt = z.infer<typeof receiptSchema>;

export const tradePageQuerySchema = z
  .strictObject({
    stage: stage.default('live'),
    show: word(['current', 'removed'])
      .default('current')
      .describe('`removed` lists, once each, the trades that have left and not come back'),
    order: word(['newest', 'oldest']).default('newest'),
    cursor: z
      .string()
      .regex(/^\d{1,15}_\d{1,9}$/, 'must be a nextCursor from an earlier page')
      .optional(),
    limit: pageSize(50, 1000),
    ...period,
  })
  .check(inOrder);
export type TradePageQuery = z.output<typeof tradePageQuerySchema>;

const removalSchema = authorshipSchema.extend({
  kind: z.enum(CHANGE_KINDS),
  movedTo: tradeSchema.pick({ strategyId: true, strategy: true, stage: true }).nullable(),
});
export type Removal = z.infer<typeof removalSchema>;

const listedTradeSchema = tradeSchema.extend({
  removal: removalSchema.optional().describe('With show=removed: what took the trade out of this strategy and stage'),
});
export type ListedTrade = z.infer<typeof listedTradeSchema>;

export const tradePageSchema = z.object({ trades: z.array(listedTradeSchema), nextCursor: z.string().nullable() });
export type TradePage = z.infer<typeof tradePageSchema>;

export const tradeHistorySchema = z.object({
  current: tradeSchema.nullable().describe('Null once voided'),
  history: z
    .array(authorshipSchema.extend({ kind: z.enum(CHANGE_KINDS), trade: tradeSchema.nullable() }))
    .describe('Oldest first, each with the trade as that step left it, before any annotation'),
  annotations: z.array(annotationSchema).describe('Oldest first, each with the note and tags as it left them'),
});
export type TradeHistory = z.infer<typeof tradeHistorySchema>;

export const tradeDetailSchema = tradeHistorySchema.extend({
  otherParts: count.describe('How many other current trades are in its position'),
});
export type TradeDetail = z.infer<typeof tradeDetailSchema>;
