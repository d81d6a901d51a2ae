import { z } from 'zod';
import { SPLIT_KINDS } from '../domain/split';
import { count, decimal } from './fields';

const splitValueSchema = z.object({
  value: z.string().describe('"(none)" for the rows that have none'),
  trades: count,
  netPnl: z.record(z.string(), decimal).describe('By currency'),
});
export type SplitValue = z.infer<typeof splitValueSchema>;

/** The fields of an import's report that concern splitting. */
export const splitReportFields = {
  splits: z
    .array(z.object({ by: z.enum(SPLIT_KINDS), values: z.array(splitValueSchema) }))
    .describe('The ways in which the file could be split'),
  split: z
    .object({
      by: z.enum(SPLIT_KINDS),
      remembered: z.boolean().describe("The importer's choices for an earlier file were applied"),
      values: z.array(splitValueSchema.extend({ strategies: z.array(z.string()) })),
    })
    .nullable()
    .describe('How it was split'),
};
