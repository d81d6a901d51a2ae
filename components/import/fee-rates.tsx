'use client';
import { useState, type ReactElement } from 'react';
import { Question } from '@/components/ui/question';
import { ANY } from '@/lib/domain/fills/by-name';
import { isNumeral } from './answering';
import { NumberField } from './number-field';
import type { Choosing } from './preview';

/** With more roots than this, such as a book of shares, one rate serves for all. */
const MOST_FIELDS = 8;

/** Offers a rate a contract for a file that has no fees. The import does not wait for one. */
export function FeeRates({ preview, choose }: Choosing): ReactElement | null {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const roots = [...new Set([...(preview.offered?.withoutFees ?? []), ...Object.keys(typed)])].sort();
  if (roots.length === 0) return null;
  const keys = roots.length > MOST_FIELDS || roots.includes(ANY) ? [ANY] : roots;

  function type(key: string, text: string): void {
    const all = { ...typed, [key]: text };
    const rates = Object.entries(all).filter(([, rate]) => isNumeral(rate));
    setTyped(all);
    choose({ feeRate: rates.length > 0 ? Object.fromEntries(rates) : undefined });
  }

  return (
    <Question title="Take off fees?">
      <p className="text-muted">
        The file has none. Give what it costs to buy or sell one contract, and it is charged on both entry and exit.
      </p>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        {keys.map((key) => (
          <NumberField
            key={key}
            label={`Fee for ${key === ANY ? 'any contract' : key}`}
            value={typed[key] ?? ''}
            onType={(text) => type(key, text)}
          />
        ))}
      </div>
    </Question>
  );
}
