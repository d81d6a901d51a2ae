import { describePnl, readAmount } from '@/lib/client/forms/typed-amount';
import type { Input } from '@/lib/contracts/operations';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { TradeView } from '@/lib/contracts/trades';
import { invalid, type DeskError } from '@/lib/domain/errors';
import { readTags, tagsProblem } from '@/lib/domain/ledger/tags';
import { OUTCOMES, type Outcome, type Side, type Stage } from '@/lib/domain/ledger/trade';

export interface Preset {
  strategyId: number;
  stage?: Stage;
}

/** The form as typed. */
export interface Draft {
  strategyId: number | null;
  stage: Stage;
  /** An amount, or an outcome in words. */
  result: string;
  closedAt: string;
  symbol: string;
  side: Side | '';
  positionId: string;
  /** With commas between them. */
  tags: string;
  note: string;
}

export type TradeBody = Input<'POST /api/v1/trades'>['body'];

export interface EnteredTrade {
  draft: Draft;
  body: TradeBody;
  /** The trade, in words. */
  description: string;
}

export function blankDraft(strategyId: number | null = null, stage: Stage = 'live'): Draft {
  return { strategyId, stage, result: '', closedAt: '', symbol: '', side: '', positionId: '', tags: '', note: '' };
}

/** `w`, `l` and `s` are enough. */
export function typedOutcome(text: string): Outcome | undefined {
  const typed = text.trim().toLowerCase();
  return typed ? OUTCOMES.find((outcome) => outcome.startsWith(typed)) : undefined;
}

export function describeResult(pnl: string | null, outcome: Outcome | undefined, currency: string): string {
  return pnl === null ? `a ${outcome} with no amount` : describePnl(pnl, currency);
}

type Described = Pick<TradeView, 'pnl' | 'currency' | 'strategy' | 'stage'> & { outcome: Outcome | undefined };

export function describeTrade({ pnl, outcome, currency, strategy, stage }: Described): string {
  return `${describeResult(pnl, outcome, currency)} for ${strategy}${stage === 'live' ? '' : ` (${stage})`}`;
}

export function readDraft(draft: Draft, strategy: StrategyView | null): EnteredTrade | { error: DeskError } {
  if (!strategy) return { error: invalid('strategy', 'choose a strategy from the list') };
  const outcome = typedOutcome(draft.result);
  if (!outcome && !/\d/.test(draft.result)) return { error: invalid('pnl', 'enter the P&L, or win, loss or scratch') };
  const amount = outcome ? undefined : readAmount(draft.result, strategy.currency);
  if (amount && 'problem' in amount) return { error: invalid('pnl', amount.problem) };
  const pnl = amount?.decimal ?? null;
  const tags = readTags(draft.tags);
  const problem = tagsProblem(tags);
  if (problem) return { error: invalid('tags', problem) };
  return {
    draft,
    description: describeTrade({
      pnl,
      outcome,
      currency: strategy.currency,
      strategy: strategy.name,
      stage: draft.stage,
    }),
    body: {
      strategy: strategy.name,
      stage: draft.stage,
      pnl: amount?.decimal,
      outcome,
      // No offset: the server reads it in the desk's time zone.
      closedAt: draft.closedAt || undefined,
      symbol: draft.symbol.trim() || undefined,
      side: draft.side || undefined,
      positionId: draft.positionId.trim() || undefined,
      tags: tags.length > 0 ? tags : undefined,
      note: draft.note.trim() || undefined,
    },
  };
}
