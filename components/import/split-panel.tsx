'use client';
import { useId, useState, type ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import { Choice, Question } from '@/components/ui/question';
import { questionIn, refusalIn } from '@/lib/client/api/file-refusal';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';
import { describeMixture, SPLIT_KINDS, SPLIT_WORDS, suggestsSplit } from '@/lib/domain/split';
import type { Choosing } from './preview';
import { SplitValues } from './split-values';
import { StrategyNames } from './strategy-names';

/** Says what a file mixes, and lets each account, magic number, symbol or comment go to its own strategy. */
export function SplitPanel({ preview: { offered, error }, choices, choose }: Choosing): ReactElement | null {
  const [group, listId] = [useId(), useId()];
  const [typed, setTyped] = useState(new Map<string, string>());
  const { split, splits = [] } = offered ?? {};
  const picked = choices.splitBy ?? split?.by ?? 'none';
  const kinds = SPLIT_KINDS.filter((kind) => kind === picked || splits.some(({ by }) => by === kind));
  // Someone who has turned a remembered split off keeps the panel, to turn it on again.
  if (kinds.length === 0 && !choices.splitBy) return null;
  const isRefused = error && !refusalIn(error).questions && ['splitBy', 'redirect'].includes(error.field ?? '');
  const mixture = picked === 'none' ? splits.find(({ by }) => suggestsSplit(by)) : undefined;

  function pick(splitBy: typeof picked): void {
    setTyped(new Map());
    choose({ splitBy, redirect: undefined });
  }

  function send(value: string, name: string): void {
    setTyped(new Map(typed).set(value, name));
    const redirect = Object.entries({ ...choices.redirect, [value]: name.trim() }).filter(([, to]) => to);
    choose({ redirect: redirect.length > 0 ? Object.fromEntries(redirect) : undefined });
  }

  return (
    <Question title="Split into several strategies?" why={isRefused ? questionIn(error) : undefined}>
      {mixture && (
        <p>{describeMixture(mixture.by, mixture.values)} In one record, a winning strategy can hide a losing one.</p>
      )}
      <div className="flex flex-wrap gap-x-8">
        {(['none', ...kinds] as const).map((kind) => (
          <Choice key={kind} type="radio" name={group} checked={kind === picked} onChange={() => pick(kind)}>
            {kind === 'none' ? 'Do not split' : `By ${SPLIT_WORDS[kind][0]}`}
          </Choice>
        ))}
      </div>
      {mixture && <SplitValues {...mixture} />}
      {split?.by === picked && (
        <>
          <p className="text-muted">Keep the strategy shown, choose an existing one, or type a new name.</p>
          <SplitValues
            {...split}
            pickerFor={({ value, strategies }, name) => (
              <input
                aria-label={`Strategy for ${name}`}
                className={`${CONTROL_CLASS} w-full`}
                list={listId}
                autoComplete="off"
                maxLength={MAX_NAME_LENGTH}
                placeholder={strategies.join(', ')}
                value={typed.get(value) ?? ''}
                onChange={({ currentTarget }) => send(value, currentTarget.value)}
              />
            )}
          />
          <StrategyNames id={listId} />
        </>
      )}
    </Question>
  );
}
