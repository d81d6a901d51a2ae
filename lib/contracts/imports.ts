import { z } from 'zod';
import {
  COLUMN_ROLES,
  DATE_ORDERS,
  DECIMAL_STYLES,
  GROUPINGS,
  ROW_KINDS,
  ROW_ORDERS,
  SKIP_REASONS,
  SPLITS,
} from '../domain/import';
import { LOOK_ALIKE_CHOICES, NEW_AMOUNT_CHOICES } from '../domain/matching/look-alikes';
import { OUTCOMES, STAGES } from '../domain/ledger/trade';
import type { Question } from '../domain/questions';
import type { ErrorBody } from './error';
import { familyName } from './families';
import {
  authorshipSchema,
  count,
  currency,
  decimal,
  flag,
  isoTime,
  line,
  numericId,
  reason,
  stage,
  timeZone,
  word,
} from './fields';
import { splitReportFields } from './splits';
import { fillReportFields } from './fills';
import { strategyName } from './strategies';
import { snapshotSchema } from './trades';

/** An object, or in a query string its JSON. */
function objectOf<Value extends z.ZodType>(value: Value): z.ZodType<Record<string, z.output<Value>>, string | object> {
  const parse = (given: unknown): unknown => {
    try {
      return typeof given === 'string' ? JSON.parse(given) : given;
    } catch {
      return given;
    }
  };
  return z.preprocess(parse, z.record(z.string().max(300), value, 'must be a JSON object')) as never;
}

function numeral(pattern: RegExp, problem: string): z.ZodType<string> {
  return z.coerce.string().trim().regex(pattern, problem);
}

const SIZE = /^\d{1,12}(\.\d{1,18})?$/;
const pointValue = numeral(SIZE, 'must be a number such as 12.5').refine((text) => Number(text) > 0, 'cannot be zero');
const signed = numeral(/^[+-]?\d{1,15}(\.\d{1,18})?$/, 'must be a number such as 2 or -0.5');
const settlement = z.union([z.literal('open'), numeral(SIZE, 'must be a price, or open')], 'must be a price, or open');

/** For a file whose own values do not show how it writes dates and numbers. */
export const styleFields = {
  dateOrder: word(DATE_ORDERS).optional(),
  decimalMark: word(DECIMAL_STYLES).optional(),
};

export const importOptionsSchema = z.strictObject({
  fileName: line(255).default('upload'),
  strategy: strategyName.optional().describe("Overrides the file's strategy names"),
  redirect: objectOf(strategyName)
    .optional()
    .describe('JSON: other strategies for some names, by "NAME", or by "NAME (EUR)" for one currency'),
  stage: stage.optional().describe("Overrides the file's stage"),
  family: familyName.optional().describe("Puts the file's strategies in this family, which is made if there is none"),
  timezone: timeZone.optional().describe("For times that name no zone. The desk's by default"),
  currency: currency.optional().describe("For amounts that name none. The strategy's or the desk's by default"),
  sheet: line(255).optional().describe('The sheet of a workbook to read, by name'),
  encoding: line(40).optional().describe('For text that is not UTF-8, such as windows-1252'),
  ...styleFields,
  mapping: objectOf(word(COLUMN_ROLES)).optional().describe('JSON: what columns mean, by their names'),
  outcomes: objectOf(word(OUTCOMES)).optional().describe("JSON: what an outcome column's words mean"),
  rows: objectOf(word(ROW_KINDS)).optional().describe('JSON: whether rows are trades, by "COLUMN:VALUE"'),
  grouping: word(GROUPINGS).optional().describe('on also groups entries that have only a date; off groups nothing'),
  splitBy: word(SPLITS).optional().describe('Gives each value a strategy of its own, which `redirect` may choose'),
  rowOrder: word(ROW_ORDERS).optional().describe('Which fill a file lists first, where its times do not show'),
  pointValue: objectOf(pointValue).optional().describe('JSON: the money for a move of 1 in price, by root'),
  feeRate: objectOf(signed)
    .optional()
    .describe('JSON: for a file with no fees, the cost of buying or selling one contract, by root or "*" for any'),
  heldBefore: objectOf(signed)
    .optional()
    .describe('JSON: the position held before the first fill, by contract. 0 is flat, and a short is negative'),
  expiredAt: objectOf(settlement)
    .optional()
    .describe('JSON: what an option with no closing row was worth at expiry, by contract, or "open" to leave it'),
  acceptTotal: flag.describe("Import although the trades do not add up to the file's own total"),
  acceptPartial: flag.describe('Import although the file says that it holds only some of the trades'),
  skipBadRows: flag,
  lookAlikes: word(LOOK_ALIKE_CHOICES)
    .optional()
    .describe('For rows that may be stored trades, rounded or without their times'),
  newAmounts: word(NEW_AMOUNT_CHOICES)
    .optional()
    .describe('For rows that differ from stored trades only in their amounts, and have no id to tell by'),
  allowCopies: flag.describe('Import although another strategy or stage holds the same trades'),
  applyChanges: flag.describe('Correct trades whose id is known and whose values have changed'),
  dryRun: flag,
});
export type ImportOptions = z.output<typeof importOptionsSchema>;

export const importQuerySchema = importOptionsSchema.extend({
  keepAs: line(100)
    .optional()
    .describe('Keeps the file under this name of your choosing, for half an hour or until it is imported'),
  upload: line(100)
    .optional()
    .describe('Takes a kept file in place of the body. 404 if this instance does not have it'),
});
export type ImportQuery = z.output<typeof importQuerySchema>;

const layoutSchema = z.object({
  columns: z.array(z.object({ name: z.string(), examples: z.array(z.string()) })),
  mapping: z.record(z.string(), z.enum(COLUMN_ROLES)),
});
const badRowSchema = z.object({ line: count, column: z.string().nullable(), problem: z.string() });
const resultSchema = z.object({ closedAt: isoTime, pnl: decimal.nullable(), outcome: z.enum(OUTCOMES).nullable() });
const matchedRowSchema = z.object({ line: count, tradeId: count, from: resultSchema, to: resultSchema });
/** `from` is the stored trade, and `to` the row. */
export type MatchedRow = z.infer<typeof matchedRowSchema>;

/** The `details` of a refusal. Which are given depends on the error's field. */
export interface ImportRefusal {
  questions?: Question[];
  layout?: z.infer<typeof layoutSchema>;
  words?: { word: string; meaning: (typeof OUTCOMES)[number] | null }[];
  badRows?: z.infer<typeof badRowSchema>[];
  badRowCount?: number;
  lookAlikes?: number;
  lookAlikeRows?: MatchedRow[];
}

export const importReportSchema = z.object({
  id: count
    .nullable()
    .describe('Null for a dry run, and where the file has no trades or just those of an earlier import'),
  format: z.string(),
  trades: count.describe("The file's closed trades. Wins, losses and scratches count them row by row"),
  wins: count,
  losses: count,
  scratches: count,
  positions: count.describe('How many outcomes those rows make'),
  netPnl: z.record(z.string(), decimal).describe('By currency'),
  ...fillReportFields,
  ownTotal: z
    .object({ amount: decimal, agrees: z.boolean() })
    .nullable()
    .describe('The net P&L that the file itself states'),
  firstClose: isoTime.nullable(),
  lastClose: isoTime.nullable(),
  added: count,
  duplicates: count,
  changed: count.describe('Known ids with new values'),
  corrected: count.describe('Changed rows and new amounts that were applied as corrections'),
  lookAlikes: count.describe('Rows that may be stored trades. They count as duplicates or as added, as was chosen'),
  newAmounts: count.describe('Rows that differ from stored trades only in amount: corrected, duplicates or added'),
  skipped: count,
  skippedBy: z.partialRecord(z.enum(SKIP_REASONS), count),
  badRows: z.array(badRowSchema).describe('The first 100 of those left out'),
  changes: z.array(matchedRowSchema.extend({ externalId: z.string() })).describe('The first 100 changed rows'),
  lookAlikeRows: z.array(matchedRowSchema).describe('The first 100 look-alikes'),
  strategies: z.array(
    z.object({
      id: count.nullable().describe('Null for one that a dry run would create'),
      name: z.string(),
      currency: z.string(),
      stage: z.enum(STAGES),
      created: z.boolean(),
      trades: count,
      added: count,
      before: snapshotSchema,
      after: snapshotSchema,
    }),
  ),
  remarks: z.array(z.string()),
  timezone: z.string().nullable().describe('The zone assumed. Null where every time named its own'),
  currencyAssumed: z.string().nullable().describe('The currency taken for amounts that name none, if there are any'),
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  layout: layoutSchema.nullable().describe('For a file read through the column mapper'),
  usedSavedMapping: z.boolean().describe("The importer's own earlier answers about these columns were applied"),
  outcomes: z
    .record(z.string(), z.enum(OUTCOMES))
    .describe("The meanings, given or remembered, of an outcome column's words"),
  ...splitReportFields,
});
export type ImportReport = z.infer<typeof importReportSchema>;

/** A line of the answer to an import that asked for `application/x-ndjson`. The last is a report or an error. */
export type ImportEvent = { progress: ImportProgress } | { report: ImportReport } | ErrorBody;

export interface ImportProgress {
  /** From 0 to 1. */
  done: number;
  trades: number;
}

export const pastImportSchema = authorshipSchema.omit({ reason: true }).extend({
  id: count,
  fileName: z.string(),
  format: z.string(),
  added: count,
  corrected: count,
  duplicates: count,
  skipped: count,
  strategies: z.array(z.object({ id: count, name: z.string(), ownerId: z.string().nullable(), stage: z.enum(STAGES) })),
  overlapUnknown: z
    .boolean()
    .describe('A later import, made by the first release, may repeat its trades. An undo would not keep those'),
  undone: authorshipSchema
    .extend({
      kept: count.describe('Trades left in place because a person had corrected or moved them'),
      shared: count.describe('Trades left in place because another import holds them'),
    })
    .nullable(),
});
export type PastImport = z.infer<typeof pastImportSchema>;

export const importPageQuerySchema = z.strictObject({
  before: numericId.optional().describe('The id of the last import on the previous page'),
});
export const importPageSchema = z.object({ imports: z.array(pastImportSchema), hasMore: z.boolean() });
export type ImportPage = z.infer<typeof importPageSchema>;

export const undoSchema = z.strictObject({ reason: reason.optional() });
