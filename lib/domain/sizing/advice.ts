import type { Hold } from './holds';

export const ADVICE = ['add', 'keep', 'cut', 'stop'] as const;
export type Advice = (typeof ADVICE)[number];

export const SIZE_CHOICES = ['size-up', 'size-down', 'keep'] as const;
/** What a desk head decided, which need not be what was advised. */
export type SizeChoice = (typeof SIZE_CHOICES)[number];

export const ADVICE_LABELS: Record<Advice, string> = { add: 'Add', keep: 'Keep', cut: 'Cut', stop: 'Stop' };

/** Each completes "while ..." or stands after a colon. */
export const HOLD_WORDS: Record<Hold, string> = {
  losing: 'the evidence says that it loses money',
  'too-early': 'its live record is too short to judge',
  'hit-rate-only': 'most of its trades have no amount',
  'no-worst-day': 'it has no declared worst day',
  'missing-amounts': 'some of its trades have no amount',
  'worse-than-declared': 'it has had a worse day than declared',
  'past-drawdown-limit': 'it is past its drawdown limit',
};

/** A smaller change is not worth making. */
const LEAST_CHANGE = 0.05;
/** Yearly Sharpe ratios that differ by less are not told apart. */
const SHARPE_MARGIN = 0.05;
const NOTABLE_CORRELATION = 0.2;

export function adviceFor(size: number): Advice {
  if (size === 0) return 'stop';
  if (Math.abs(size - 1) < LEAST_CHANGE) return 'keep';
  return size > 1 ? 'add' : 'cut';
}

export interface Grounds {
  size: number;
  /** Before the replay held it back. */
  bestSize: number;
  holds: readonly Hold[];
  /** Shrunk and yearly, as is the average. Null if it has no recent gain or loss. */
  sharpe: number | null;
  averageSharpe: number;
  /** With the rest of the desk. */
  correlation: number;
  /** The name of the strategy that it moves with most closely, if any. */
  partner: string | undefined;
}

function movesWith({ partner, correlation }: Grounds): string | undefined {
  return partner ?? (correlation >= NOTABLE_CORRELATION ? 'the rest of the desk' : undefined);
}

const ONLY_OFFSETS = 'it is not expected to make money, but it offsets risk in the rest';

function whyAdd(grounds: Grounds, sharpe: number): string {
  const company = movesWith(grounds);
  if (sharpe <= 0) return ONLY_OFFSETS;
  if (sharpe > grounds.averageSharpe + SHARPE_MARGIN)
    return `it earns more for its risk than the rest, ${company ? `although it moves with ${company}` : 'and does not move with them'}`;
  if (grounds.correlation <= -NOTABLE_CORRELATION)
    return 'it tends to gain when the rest lose, which steadies the desk';
  return 'it earns enough for the risk that more of it would add to the desk';
}

function whyCut(grounds: Grounds, sharpe: number): string {
  const company = movesWith(grounds);
  if (sharpe <= 0) return 'allowing for one more bad day, it is not expected to make money';
  if (sharpe < grounds.averageSharpe - SHARPE_MARGIN)
    return `it earns less for its risk than the rest${company ? `, and moves with ${company}` : ''}`;
  return `it takes more of the desk's risk than its earnings justify${company ? `, and moves with ${company}` : ''}`;
}

function whyKeep({ bestSize, holds: [hold] }: Grounds, sharpe: number): string {
  if (adviceFor(bestSize) !== 'keep')
    return `${bestSize > 1 ? 'more' : 'less'} of it looks better, but the changes together would make the desk swing more`;
  if (hold && bestSize === 1) return `it cannot be given more while ${HOLD_WORDS[hold]}`;
  return sharpe <= 0 ? ONLY_OFFSETS : 'its size is about right for what it earns and the risk that it adds';
}

function why(grounds: Grounds, advice: Advice): string {
  const [hold] = grounds.holds;
  if (hold === 'losing' && advice !== 'stop')
    return `${HOLD_WORDS.losing}, but stopping it along with the other changes would make the desk swing more`;
  if (hold === 'losing' || hold === 'too-early' || hold === 'hit-rate-only') return HOLD_WORDS[hold];
  if (grounds.sharpe === null) return 'it has no recent gain or loss to size it by';
  if (advice === 'keep') return whyKeep(grounds, grounds.sharpe);
  return (advice === 'add' ? whyAdd : whyCut)(grounds, grounds.sharpe);
}

/** One sentence, which claims only what its grounds show. */
export function explainSize(grounds: Grounds): string {
  const advice = adviceFor(grounds.size);
  return `${ADVICE_LABELS[advice]}: ${why(grounds, advice)}.`;
}
