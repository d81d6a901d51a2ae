import { describe, expect, it } from 'vitest';
import { nameKey } from '@/lib/domain/ledger/strategy';
import { isStorableText } from '@/lib/domain/text';

describe('nameKey', () => {
  it.each(['Café fade', 'CAFÉ FADE', '  café \u00a0 fade ', 'Cafe\u0301 fade', 'Ｃafé fade'])(
    'sees %j as the same name',
    (name) => {
      expect(nameKey(name)).toBe('café fade');
    },
  );

  it('keeps apart names that look different', () => {
    expect(new Set(['Café fade', 'Cafe fade', 'Caféfade'].map(nameKey)).size).toBe(3);
  });
});

describe('isStorableText', () => {
  it.each(['two\r\nlines\tand a tab', '<b>=1+1</b>', '日経 📈'])('accepts %j', (text) => {
    expect(isStorableText(text)).toBe(true);
  });

  it.each(['nul\u0000', '\u001b[2J', 'delete\u007f', 'half a pair \ud83d'])('refuses %j', (text) => {
    expect(isStorableText(text)).toBe(false);
  });
});
