import { z } from 'zod';
import { FLAGS } from '../domain/wording/flag-words';
import { CHANGE_KINDS } from '../domain/ledger/trade';
import { BASES, VERDICTS } from '../domain/wording/verdict-words';
import { authorshipSchema, count, decimal, isoTime, newName, numericId, pageSize, probability, text } from './fields';
import { decisionSchema } from './decisions';
import { keptFiguresSchema, keptSchema } from './kept';
import { keptSizesSchema, keptTotalsSchema } from './kept-desk';
import { namedStrategySchema, reviewMoneySchema } from './review-money';
import { standingSchema } from './standings';
import { settingChangeSchema, strategySchema } from './strategies';
import { tradeSchema } from './trades';

export const newReviewSchema = z.strictObject({ title: newName(100), note: text(10_000) }).partial();
export type NewReview = z.output<typeof newReviewSchema>;

export const reviewHeadingSchema = authorshipSchema
  .omit({ reason: true })
  .extend({ id: count, title: z.string(), note: z.string().nullable() });
export type ReviewHeading = z.infer<typeof reviewHeadingSchema>;

export const frozenReviewSchema = reviewHeadingSchema.extend({
  strategies: z.array(
    keptSchema.extend({
      restated: keptFiguresSchema.describe('The same period and settings, with the ledger as it is now'),
      isRestated: z.boolean().describe('Whether any figure other than the rank differs'),
      mergedInto: z.string().nullable().describe('The strategy that it has since been merged into'),
      mergedFrom: z.array(z.string()).describe('Those since merged into it'),
      deleted: z.boolean(),
    }),
  ),
  totals: keptTotalsSchema.nullable().describe('Live and all-time. The first release kept neither these nor sizes'),
  sizes: keptSizesSchema.nullable(),
  decisions: z.array(decisionSchema).describe('Made between the review before and this one'),
});
export type FrozenReview = z.infer<typeof frozenReviewSchema>;

export const reviewChangesQuerySchema = z.strictObject({
  since: numericId.optional().describe("A frozen review's id. By default your own latest, else the desk's"),
  limit: pageSize(50, 1000).describe(
    'Of each of amendments, late entries, back-dated imports, removals and changes of settings',
  ),
});
export type ReviewChangesQuery = z.output<typeof reviewChangesQuerySchema>;

const concerning = z.object({ strategy: strategySchema });

const breakEvenSchema = standingSchema.pick({ breakEven: true, breakEvenFrom: true });
const pinChangeSchema = z.object({ from: breakEvenSchema, to: breakEvenSchema });
export type PinChange = z.infer<typeof pinChangeSchema>;
const pinChange = pinChangeSchema.nullable().describe('Where a desk head has since pinned or unpinned its break-even');

const ledgerEventSchema = authorshipSchema.extend({
  changeId: count,
  kind: z.enum(CHANGE_KINDS),
  strategy: namedStrategySchema,
  trades: count,
  before: tradeSchema.nullable().describe('Only where it concerned one trade, as is after'),
  after: tradeSchema.nullable(),
  lossesTurned: count.describe('Losses that it made into wins, at once or as the last of several steps'),
  pEdgeBefore: probability,
  pEdgeAfter: probability,
});
export type LedgerEvent = z.infer<typeof ledgerEventSchema>;

const ledgerEvents = z.object({ total: count, events: z.array(ledgerEventSchema) });

const flagCauseSchema = z.object({
  flag: z.enum(FLAGS),
  at: isoTime.describe("When the trade was opened, or the last close on the day of the loss or of the drawdown's peak"),
  amount: decimal.nullable().describe('The size of the loss or drawdown'),
});
export type FlagCause = z.infer<typeof flagCauseSchema>;

const flagged = concerning.extend({ flags: z.array(z.enum(FLAGS)), causes: z.array(flagCauseSchema) });

const backdatedImportSchema = authorshipSchema.omit({ reason: true }).extend({
  importId: count,
  fileName: z.string(),
  undone: z.boolean(),
  leftByUndo: count.describe(
    'Of all its trades, those that the undo left because they were edited or are in another import',
  ),
  strategy: namedStrategySchema,
  trades: count.describe('Only those that closed before the review, as is netPnl'),
  netPnl: decimal,
});

const reviewedSettingSchema = settingChangeSchema.extend({
  id: count,
  strategy: namedStrategySchema.nullable().describe("Null for one of the desk's own settings"),
});

const removalSchema = authorshipSchema.extend({
  strategy: namedStrategySchema,
  mergedInto: z.string().nullable().describe('Null if it was deleted'),
  atReview: keptFiguresSchema.nullable().describe('Null if it had no live trade then'),
  atMerge: keptSchema.pick({ figures: true, flags: true }).nullable().describe('Null if no live trade moved'),
});

const awaitingSchema = flagged.extend({
  ...standingSchema.pick({ verdict: true, basis: true, why: true }).shape,
  atStake: decimal.describe('How far it is below its peak, or its outsized loss if that is larger'),
  lostSinceDecision: decimal.nullable().describe('Set where that is enough to bring it back'),
});

export const reviewChangesSchema = z.object({
  since: reviewHeadingSchema.nullable().describe('Null before the first review, when everything is new'),
  sinceOlderMethod: z.boolean().describe('Its figures were worked out by an older method, which alone can move them'),
  money: reviewMoneySchema,
  needsDecision: z
    .array(awaitingSchema)
    .describe(
      'Those that need attention, unless decided on since the review and no worse now. The most at stake first',
    ),
  verdicts: z.record(z.enum(VERDICTS), count).describe('Of the strategies that are not retired'),
  verdictChanges: z.array(
    concerning.extend({
      from: z.enum(VERDICTS).nullable(),
      fromBasis: z.enum(BASES).nullable(),
      to: z.enum(VERDICTS),
      toBasis: z.enum(BASES),
      why: z.string(),
      pinChange,
    }),
  ),
  newFlags: z.array(flagged),
  deepestDrawdowns: z.array(concerning.extend({ from: decimal, to: decimal })).describe('Deeper than any before'),
  rankMoves: z
    .array(concerning.extend({ from: count, to: count, pEdgeFrom: probability, pEdgeTo: probability, pinChange }))
    .describe('The ten largest, of two places or more, among those whose own P(edge) moved'),
  removals: z
    .object({ total: count, strategies: z.array(removalSchema) })
    .describe('Merges and deletions, newest first. They are in none of the other lists'),
  amendments: ledgerEvents.describe('To live records. Those that turned a loss into a win come first, then the newest'),
  lateEntries: ledgerEvents.describe('Live trades logged singly more than three days after their close'),
  backdatedImports: z
    .object({ total: count, imports: z.array(backdatedImportSchema) })
    .describe('Imports since the review that added live trades from before it, a row for each strategy'),
  settingChanges: z.object({ total: count, changes: z.array(reviewedSettingSchema) }),
  decisions: z.array(decisionSchema),
});
export type ReviewChanges = z.infer<typeof reviewChangesSchema>;
