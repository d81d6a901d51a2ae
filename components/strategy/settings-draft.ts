import { amountIn, editableAmount, editsTo, optionalAmountIn } from '@/lib/client/forms/form-draft';
import type { Input } from '@/lib/contracts/operations';
import type { Standing } from '@/lib/contracts/standings';
import { optionalRateOfPercent, percentOfRate } from '@/lib/domain/wording/percent';

type Settings = Input<'PATCH /api/v1/strategies/{id}'>['body'];
export type Setting = Exclude<keyof Settings, 'reason' | 'status' | 'archived' | 'pastResults'>;

/** A strategy's settings as the form holds them, with break-even as a percentage. */
type SettingsDraft = Record<Setting, string>;

export function draftOf(strategy: Standing): SettingsDraft {
  return {
    name: strategy.name,
    currency: strategy.currency,
    ownerId: strategy.ownerId ?? '',
    breakEven: strategy.breakEvenFrom === 'pinned' ? percentOfRate(strategy.breakEven) : '',
    scratchBand: editableAmount(strategy.scratchBand),
    worstDay: editableAmount(strategy.worstDay),
    drawdownLimit: editableAmount(strategy.drawdownLimit),
  };
}

function settingsIn(draft: SettingsDraft): Settings {
  const currency = draft.currency.trim().toUpperCase();
  return {
    name: draft.name.trim(),
    currency,
    ownerId: draft.ownerId || null,
    breakEven: optionalRateOfPercent(draft.breakEven),
    scratchBand: amountIn('scratchBand', draft.scratchBand.trim() || '0', currency),
    worstDay: optionalAmountIn('worstDay', draft.worstDay, currency),
    drawdownLimit: optionalAmountIn('drawdownLimit', draft.drawdownLimit, currency),
  };
}

export function settingEdits(before: SettingsDraft, after: SettingsDraft): Settings {
  return editsTo(settingsIn(before), settingsIn(after));
}
