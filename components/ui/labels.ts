import type { Role } from '@/lib/domain/permissions';
import type { BreakEvenView, RankingPrior, Status } from '@/lib/domain/ledger/strategy';
import type { Outcome, Side, Stage } from '@/lib/domain/ledger/trade';

export const STAGE_LABELS: Record<Stage, string> = { live: 'Live', paper: 'Paper', backtest: 'Backtest' };
export const PRIOR_LABELS: Record<RankingPrior, string> = { sceptical: 'Sceptical', flat: 'Flat', desk: 'Desk' };
export const BREAK_EVEN_LABELS: Record<BreakEvenView, string> = { own: 'Own payoffs', even: '50%' };
export const STATUS_LABELS: Record<Status, string> = { active: 'Active', paused: 'Paused', retired: 'Retired' };
export const OUTCOME_LABELS: Record<Outcome, string> = { win: 'Win', loss: 'Loss', scratch: 'Scratch' };
export const SIDE_LABELS: Record<Side, string> = { long: 'Long', short: 'Short' };
export const ROLE_LABELS: Record<Role, string> = { head: 'Desk head', trader: 'Trader', viewer: 'Viewer' };

export function optionsOf<T extends string>(labels: Record<T, string>): { value: T; label: string }[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}
