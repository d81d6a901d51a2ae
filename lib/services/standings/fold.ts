import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { Standing } from '../../contracts/standings';
import type { FamilyRow } from '../../db/desk/families';
import { judgeFamily, type FamilyJudgement } from '../../domain/judging/family-verdict';
import { byName } from '../../domain/judging/ranking';
import { triedIn } from '../../domain/ledger/family';
import type { Status } from '../../domain/ledger/strategy';
import { mapInTurns } from '../../domain/turns';
import { explainFamily } from '../../domain/wording/family-words';
import { afterTries } from '../../stats/best-of-many';
import { probabilityReal } from '../../stats/evidence';
import type { Assessment } from './assessment';

/** A family's backtests, taken together. */
export interface Fold extends FamilyJudgement {
  family: FamilyRow;
  tried: number;
  /** The best first. */
  variants: Assessment[];
}

function byEvidence(x: Assessment, y: Assessment): number {
  const evidenceOf = ({ alone, sums }: Assessment): number => alone.evidence?.for ?? (sums.trades > 0 ? -1 : -2);
  const pEdgeOf = (assessment: Assessment): number => assessment.estimate('sceptical').pEdge;
  return evidenceOf(y) - evidenceOf(x) || pEdgeOf(y) - pEdgeOf(x) || byName(x.strategy, y.strategy);
}

export async function foldOf(family: FamilyRow, variants: readonly Assessment[]): Promise<Fold> {
  const tried = triedIn(family);
  // Figures are worked out on first use, and a sort cannot give way while it does that.
  await mapInTurns(variants, (variant) => [variant.alone, variant.estimate('sceptical')]);
  const judgements = variants.filter(({ sums }) => sums.trades > 0).map(({ alone }) => alone);
  return { family, tried, variants: variants.toSorted(byEvidence), ...judgeFamily(judgements, tried) };
}

/** A row of the leaderboard. For a family, the assessment is that of its best variant. */
export interface Entrant {
  assessment: Assessment;
  fold?: Fold;
}

export async function foldFamilies(assessments: readonly Assessment[]): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  const families = new Map<number, { family: FamilyRow; variants: Assessment[] }>();
  for (const assessment of assessments) {
    const family = assessment.judgedIn;
    if (!family) entrants.push({ assessment });
    else if (families.has(family.id)) families.get(family.id)?.variants.push(assessment);
    else families.set(family.id, { family, variants: [assessment] });
  }
  for (const { family, variants } of families.values()) {
    const fold = await foldOf(family, variants);
    entrants.push({ assessment: fold.variants[0] as Assessment, fold });
  }
  return entrants;
}

export function verdictOf({ assessment, fold }: Entrant): Standing['verdict'] {
  return (fold ?? assessment.judgement).verdict;
}

/** A family is active while any variant is, and archived only once all are. */
export function stateOf({ assessment, fold }: Entrant): { status: Status; archived: boolean } {
  if (!fold) return assessment.strategy;
  const strategies = fold.variants.map(({ strategy }) => strategy);
  return {
    status: strategies.some(({ status }) => status === 'active') ? 'active' : assessment.strategy.status,
    archived: strategies.every(({ archived }) => archived),
  };
}

/** The best variant's record under the family's name and verdict, with each probability cut for the number tried. */
export function foldedRow(entrant: Required<Entrant>, best: Standing, baseRate: number): Omit<LeaderboardRow, 'rank'> {
  const { family, tried, variants, verdict, evidence } = entrant.fold;
  const allowed = (posterior: Standing['flat']): Standing['flat'] => ({
    ...posterior,
    pEdge: afterTries(posterior.pEdge, tried),
  });
  return {
    ...best,
    ...stateOf(entrant),
    name: family.name,
    fold: { variants: variants.length, best: best.name },
    flat: allowed(best.flat),
    sceptical: allowed(best.sceptical),
    desk: best.desk && allowed(best.desk),
    pProfitable: best.pProfitable && afterTries(best.pProfitable, tried),
    verdict,
    why: explainFamily(entrant.fold, tried),
    evidenceFor: evidence,
    evidenceAgainst: verdict === 'losing' ? best.evidenceAgainst : null,
    pReal: evidence && probabilityReal(baseRate, evidence),
  };
}
