import { formatSetRate } from '@/lib/domain/wording/format';

export const IDEAS = 1000;

const EXPECTED = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });
const LIMIT = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 3, roundingMode: 'floor' });

/** A share of all ideas as an expected count, which need not be whole. */
export function formatIdeas(share: number): string {
  return share > 0 && share * IDEAS < 0.1 ? '<0.1' : EXPECTED.format(share * IDEAS);
}

export function toleranceSentence(check: string, confidence: number, tolerable: number | null): string {
  const aim = `To be ${formatSetRate(confidence)} sure that a pass is real`;
  if (tolerable === null) return 'No real idea gets through, so no false-positive rate is low enough.';
  if (tolerable === 1) return `${aim}, “${check}” need not stop any fakes.`;
  // Rounded down, so that the figure shown is itself strict enough, but not for binary noise.
  return `${aim}, “${check}” needs a false-positive rate of at most ${LIMIT.format(Number(tolerable.toPrecision(12)))} of fakes passed.`;
}
