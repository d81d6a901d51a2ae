import { evidenceOfAny } from '../../stats/best-of-many';
import { DECISIVE_EVIDENCE } from '../../stats/thresholds';
import type { Verdict } from '../wording/verdict-words';
import type { Judgement } from './verdict';

export interface FamilyJudgement {
  verdict: Verdict;
  /** That any variant is real. Null while it is too early for all of them. */
  evidence: number | null;
}

/** Takes each traded variant's judgement as it would be if that stood alone. */
export function judgeFamily(variants: readonly Judgement[], tried: number): FamilyJudgement {
  if (variants.every(({ evidence }) => evidence === null)) return { verdict: 'too-early', evidence: null };
  const evidenceAmong = (some: readonly Judgement[]): number =>
    evidenceOfAny(
      some.map(({ evidence }) => evidence?.for ?? 0),
      tried,
    );
  const passesOn = (...allowed: Verdict[]): boolean =>
    evidenceAmong(variants.filter(({ atBest }) => allowed.includes(atBest))) >= DECISIVE_EVIDENCE;
  const evidence = evidenceAmong(variants);

  // A variant that lacks a worst day or some amounts may be hiding losses, so it cannot help the family to pass.
  if (passesOn('edge')) return { verdict: 'edge', evidence };
  if (passesOn('edge', 'needs-limit')) return { verdict: 'needs-limit', evidence };
  if (evidence >= DECISIVE_EVIDENCE) return { verdict: 'needs-amounts', evidence };
  return { verdict: variants.every(({ verdict }) => verdict === 'losing') ? 'losing' : 'unproven', evidence };
}
