import { z } from 'zod';
import { authorshipSchema, count, reason } from './fields';

export const newMarkerSchema = z.strictObject({
  date: z.iso.date('must be a date such as 2025-03-31').describe("The new rules' first day, in the desk's time zone"),
  reason: reason.describe('What changed'),
});
export type NewMarker = z.output<typeof newMarkerSchema>;

export const markerSchema = authorshipSchema.extend({
  id: count,
  date: z.string(),
  reason: z.string(),
  daysLate: count.describe('From its date to the day on which it was set'),
  hindsight: z.boolean().describe('It was set more than a week after its date'),
});
export type MarkerView = z.infer<typeof markerSchema>;
