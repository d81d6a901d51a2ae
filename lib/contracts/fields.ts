import { z } from 'zod';
import { isIsoTime, isTimeZone } from '../domain/time/calendar';
import { CURRENCY_CODE } from '../domain/money/currency';
import { isInRange, OUT_OF_RANGE, parseDecimal } from '../domain/money/money';
import { CHANNELS } from '../domain/permissions';
import { MAX_NOTE_LENGTH, STAGES } from '../domain/ledger/trade';
import { nameProblem } from '../domain/names';
import { isStorableText } from '../domain/text';

export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(maxLength, `cannot be longer than ${maxLength} characters`)
    .refine(isStorableText, 'cannot hold control characters');
}

export function line(maxLength: number): z.ZodString {
  return text(maxLength).refine((value) => !/[\r\n\t]/.test(value), 'must be one line');
}

/** For giving something a name. What only refers to a name takes a `line`, so that any stored one can be found. */
export function newName(maxLength: number): z.ZodString {
  return line(maxLength).superRefine((value, context) => {
    const problem = nameProblem(value);
    if (problem) context.addIssue(problem);
  });
}

/** One of a few words, in any letter case. */
export function word<const T extends readonly [string, ...string[]]>(words: T): z.ZodType<T[number], T[number]> {
  const spell = (value: unknown): unknown =>
    typeof value === 'string' ? words.find((known) => known.toLowerCase() === value.trim().toLowerCase()) : value;
  return z.preprocess(spell, z.enum(words, `must be one of ${words.join(', ')}`)) as z.ZodType<T[number], T[number]>;
}

const NOT_AN_AMOUNT = 'must be a decimal string such as "-120.50"';

export const amount = z
  .union([z.string(), z.number()], NOT_AN_AMOUNT)
  .transform((value, context) => {
    // Past 15 digits a JSON number has already lost some of what was sent.
    const exact = typeof value === 'string' || Number(value.toPrecision(15)) === value;
    const money = exact ? parseDecimal(String(value).trim()) : undefined;
    if (money !== undefined && isInRange(money)) return money;
    context.addIssue(money === undefined ? NOT_AN_AMOUNT : OUT_OF_RANGE);
    return z.NEVER;
  })
  .describe('A decimal string, exact to 8 places');

export const writtenTime = z
  .string()
  .trim()
  .overwrite((value) => value.replace(' ', 'T'))
  .refine(isIsoTime, 'must be an ISO 8601 date or time such as 2025-03-03T14:30:00Z')
  .describe("ISO 8601. Without an offset it is read in the desk's time zone");

export const currency = z.string().trim().toUpperCase().regex(CURRENCY_CODE, 'must be a code such as USD or BTC');
export const timeZone = z.string().trim().refine(isTimeZone, 'must be a time zone such as Europe/London');
export const idempotencyKeySchema = line(255);
export const reason = text(MAX_NOTE_LENGTH);
export const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false').default(false);
export const stage = word(STAGES);

export const numericId = z.coerce
  .number<number | string>()
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const byNumericId = z.object({ id: numericId });
export const byTextId = z.object({ id: line(100) });

export function pageSize(usual: number, most: number): z.ZodDefault<z.ZodCoercedNumber<number>> {
  return z.coerce.number<number>().int().min(1).max(most).default(usual);
}

export const decimal = z.string().describe('An exact decimal');
export const isoTime = z.string().describe('ISO 8601 in UTC');
export const count = z.number().int();
export const probability = z.number().min(0).max(1);
export const done = z.object({ ok: z.literal(true) });

export const authorshipSchema = z.object({
  author: z.string(),
  via: z.enum(CHANNELS),
  at: isoTime,
  reason: z.string().nullable(),
});
export type Authorship = z.infer<typeof authorshipSchema>;

const date = z.iso.date('must be a date such as 2025-03-31').optional();

/** The fields of a date range. */
export const period = {
  from: date.describe("The first day, in the desk's time zone"),
  to: date.describe('The last day, which is included'),
};

export const inOrder = z.refine<{ from?: string; to?: string }>(({ from, to }) => !from || !to || from <= to, {
  path: ['to'],
  error: 'the last day is before the first',
});
