import { z } from 'zod';
import { ERROR_CODES, invalid } from '../domain/errors';

export const errorSchema = z.object({
  error: z.object({
    code: z.enum(ERROR_CODES),
    message: z.string(),
    field: z.string().optional().describe('The input at fault; the message then starts with it'),
    details: z.unknown().optional(),
  }),
});
export type ErrorBody = z.infer<typeof errorSchema>;

/** Parses input from outside, naming the first field at fault. */
export function validate<S extends z.ZodType>(schema: S, value: unknown, whole: string = 'body'): z.output<S> {
  const result = schema.safeParse(value, { error: (issue) => (issue.input === undefined ? 'is required' : undefined) });
  if (result.success) return result.data;
  // A misspelt name is reported first, since it is what makes the right one missing.
  const unknown = result.error.issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) throw invalid(String(unknown.keys[0]).slice(0, 100), 'is not a known field');
  const [issue] = result.error.issues;
  throw invalid(issue?.path.join('.') || whole, issue?.message ?? 'is not valid');
}
