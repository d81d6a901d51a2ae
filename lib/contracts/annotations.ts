import { z } from 'zod';
import { normalTag, tagsProblem } from '../domain/ledger/tags';
import { MAX_NOTE_LENGTH } from '../domain/ledger/trade';
import { authorshipSchema, count, numericId, text } from './fields';

const MAX_TAGGED_AT_ONCE = 1000;

export const tagList = z
  .array(z.string().overwrite(normalTag), 'must be a list such as ["news", "late entry"]')
  .superRefine((tags, context) => {
    const problem = tagsProblem(tags);
    if (problem) context.addIssue(problem);
  })
  .describe('Letter case, extra spaces and a leading # are dropped');

export const taggingSchema = z
  .strictObject({
    ids: z
      .array(numericId)
      .min(1, 'must name a trade')
      .max(MAX_TAGGED_AT_ONCE, `cannot name more than ${MAX_TAGGED_AT_ONCE} trades`),
    add: tagList.default([]),
    remove: tagList.default([]),
  })
  .refine(({ add, remove }) => add.length + remove.length > 0, { path: ['add'], error: 'give a tag to add or remove' })
  .refine(({ add, remove }) => !add.some((tag) => remove.includes(tag)), {
    path: ['add'],
    error: 'a tag cannot be both added and removed',
  });
export type Tagging = z.output<typeof taggingSchema>;

export const taggedSchema = z.object({ changed: count.describe('How many of the trades now have other tags') });
export type Tagged = z.infer<typeof taggedSchema>;

export const newNoteSchema = z.strictObject({ note: text(MAX_NOTE_LENGTH).nullable().describe('Null removes it') });

export const annotationSchema = authorshipSchema
  .omit({ reason: true })
  .extend({ note: z.string().nullable(), tags: z.array(z.string()) });
export type AnnotationView = z.infer<typeof annotationSchema>;

export const recentTagsQuerySchema = z.strictObject({
  strategyId: numericId.optional().describe("Also looks through this strategy's latest trades"),
});
export const recentTagsSchema = z.object({ tags: z.array(z.string()).describe('The most used first') });
export type RecentTags = z.infer<typeof recentTagsSchema>;
