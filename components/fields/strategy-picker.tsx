'use client';
import clsx from 'clsx';
import { useCombobox } from 'downshift';
import { useMemo, useState, type ReactElement, type RefObject } from 'react';
import { CONTROL_CLASS, Field } from '@/components/ui/field';
import { STATUS_LABELS } from '@/components/ui/labels';
import type { StrategyView } from '@/lib/contracts/strategies';
import { formatCount } from '@/lib/domain/wording/format';
import { nameKey } from '@/lib/domain/ledger/strategy';

const MOST_SHOWN = 50;

interface StrategyPickerProps {
  label: string;
  strategies: readonly StrategyView[];
  value: StrategyView | null;
  onChange: (strategy: StrategyView | null) => void;
  /** Called when the choice is made with Enter or a click, which leave the focus where it is. */
  onPicked?: () => void;
  inputRef?: RefObject<HTMLInputElement | null>;
  error?: string;
}

/** The exact name first, then names that start with the text, then names that hold each of its words. */
function matching(strategies: readonly StrategyView[], text: string): StrategyView[] {
  const wanted = nameKey(text);
  const words = wanted.split(' ');
  return strategies
    .map((strategy) => ({ strategy, key: nameKey(strategy.name) }))
    .filter(({ key }) => words.every((word) => key.includes(word)))
    .map(({ strategy, key }) => ({ strategy, closeness: Number(key === wanted) + Number(key.startsWith(wanted)) }))
    .sort((x, y) => y.closeness - x.closeness)
    .map(({ strategy }) => strategy);
}

export function StrategyPicker(props: StrategyPickerProps): ReactElement {
  const { label, strategies, value, onChange, onPicked, inputRef, error } = props;
  const [typed, setTyped] = useState('');
  const search = value ? '' : typed;
  const matches = useMemo(() => matching(strategies, search), [strategies, search]);
  const items = matches.slice(0, MOST_SHOWN);
  const { InputKeyDownEnter, InputChange, InputKeyDownEscape, ItemClick } = useCombobox.stateChangeTypes;
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox<StrategyView>({
    items,
    selectedItem: value,
    inputValue: value?.name ?? typed,
    itemToKey: (strategy) => strategy?.id,
    itemToString: (strategy) => strategy?.name ?? '',
    stateReducer: (state, { type, changes }) => {
      // Enter or Tab takes the best match, but only once something has been typed.
      if (type === InputChange) return { ...changes, highlightedIndex: changes.inputValue?.trim() ? 0 : -1 };
      return type === InputKeyDownEscape ? { ...changes, selectedItem: state.selectedItem } : changes;
    },
    onSelectedItemChange: ({ type, selectedItem }) => {
      if (!selectedItem) return;
      setTyped('');
      onChange(selectedItem);
      if (type === InputKeyDownEnter || type === ItemClick) onPicked?.();
    },
  });

  return (
    <Field label={label} error={error}>
      {(control) => (
        <div className="relative">
          <input
            {...getInputProps({
              ...control,
              ref: inputRef,
              'aria-label': label,
              placeholder: 'Type to search',
              spellCheck: false,
              onFocus: (event) => event.currentTarget.select(),
              onChange: (event) => {
                // The text on show and the strategy chosen must never differ.
                setTyped(event.currentTarget.value);
                if (value) onChange(null);
              },
            })}
            className={clsx(CONTROL_CLASS, 'w-full')}
          />
          <div
            hidden={!isOpen}
            className="absolute inset-x-0 top-full z-10 mt-1 rounded-lg border border-line bg-surface p-1 shadow-lg"
          >
            <ul {...getMenuProps({ 'aria-label': 'Matches' })} className="max-h-60 overflow-y-auto">
              {isOpen &&
                items.map((item, index) => (
                  <li
                    key={item.id}
                    {...getItemProps({ item, index })}
                    className={clsx(
                      'flex cursor-pointer items-baseline justify-between gap-3 rounded-md px-2.5 py-2.5 sm:py-1.5',
                      index === highlightedIndex && 'bg-accent-wash',
                    )}
                  >
                    <span className="wrap-anywhere">{item.name}</span>
                    <span className="shrink-0 text-xs text-muted">
                      {item.status !== 'active' && `${STATUS_LABELS[item.status]} · `}
                      {item.currency}
                    </span>
                  </li>
                ))}
            </ul>
            {items.length === 0 && <p className="px-2.5 py-1.5 text-muted">No strategy matches.</p>}
            {matches.length > items.length && (
              <p className="px-2.5 py-1.5 text-xs text-muted">
                Type to search {formatCount(matches.length - items.length)} more.
              </p>
            )}
          </div>
        </div>
      )}
    </Field>
  );
}
