import { SHRINKING_DAYS, type Performance } from './performance';
import { addMultiple, dot } from './vectors';

/** A strategy in a portfolio. Only the portfolio may change its size. */
export interface Member {
  readonly performance: Performance;
  /** Its days, scaled so that the dot product of two members' patterns is their shrunk correlation. */
  readonly pattern: Float64Array;
  /** The part of its variance that shrinking takes to be its own: 1 less the squared length of its pattern. */
  readonly own: number;
  size: number;
}

export function toMember(pnl: Float64Array, performance: Performance): Member {
  const own = SHRINKING_DAYS / (performance.days + SHRINKING_DAYS);
  const pattern = new Float64Array(pnl.length);
  addMultiple(pattern, Math.sqrt((1 - own) / performance.squares), pnl);
  return { performance, pattern, own, size: 1 };
}

export function riskOf({ size, performance }: Member): number {
  return size * performance.dailyRisk;
}

/**
 * Strategies at some sizes. It keeps the sum of their patterns in place of a correlation matrix, which for 1,000
 * strategies would take longer to fill than the whole of sizing does.
 */
export class Portfolio<M extends Member = Member> {
  readonly #pattern: Float64Array;

  constructor(readonly members: readonly M[]) {
    this.#pattern = new Float64Array(members[0]?.pattern.length ?? 0);
    for (const member of members) addMultiple(this.#pattern, riskOf(member), member.pattern);
  }

  resize(member: M, size: number): void {
    if (size === member.size) return;
    addMultiple(this.#pattern, (size - member.size) * member.performance.dailyRisk, member.pattern);
    member.size = size;
  }

  variance(): number {
    return this.members.reduce((sum, each) => sum + each.own * riskOf(each) ** 2, dot(this.#pattern, this.#pattern));
  }

  /** The covariance of the whole with one unit of this member's risk. */
  covarianceWith(member: M): number {
    return dot(member.pattern, this.#pattern) + member.own * riskOf(member);
  }

  /** Each member's share of the variance, which is below zero for a hedge, and its correlation with all the others. */
  contributions(): { share: number; correlation: number }[] {
    const variance = this.variance();
    return this.members.map((member) => {
      const [risk, covariance] = [riskOf(member), this.covarianceWith(member)];
      const ofOthers = variance - 2 * risk * covariance + risk ** 2;
      // With no others, all that is left is rounding.
      const hasOthers = ofOthers > 1e-12 * variance;
      return {
        share: risk > 0 ? (risk * covariance) / variance : 0,
        correlation: hasOthers ? (covariance - risk) / Math.sqrt(ofOthers) : 0,
      };
    });
  }
}
