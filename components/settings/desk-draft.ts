import type { DeskChange, DeskView } from '@/lib/contracts/desk';
import { percentOfRate, rateOfPercent } from '@/lib/domain/wording/percent';

/** What has been typed. A field left alone is absent, so it cannot undo another head's change. */
export type DeskDraft = Partial<Record<'name' | 'timeZone' | 'currency' | 'baseRate', string>>;

export function draftOf({ name, timeZone, currency, baseRate }: DeskView): Required<DeskDraft> {
  return { name, timeZone, currency, baseRate: percentOfRate(baseRate) };
}

/** The settings in which the draft differs from the desk. */
export function changeOf(draft: DeskDraft, desk: DeskView): DeskChange {
  const typed = {
    name: draft.name?.trim(),
    timeZone: draft.timeZone,
    currency: draft.currency?.trim().toUpperCase(),
    baseRate: draft.baseRate === undefined ? undefined : rateOfPercent(draft.baseRate),
  };
  return Object.fromEntries(
    Object.entries(typed).filter(([name, value]) => value !== undefined && value !== desk[name as keyof DeskDraft]),
  );
}
