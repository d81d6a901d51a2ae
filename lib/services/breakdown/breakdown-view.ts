import type { Breakdown, SliceView } from '../../contracts/breakdowns';
import { summaryOf } from '../../domain/breakdown/breakdown-words';
import { DIMENSIONS, forEachDimension, type Dimension } from '../../domain/breakdown/dimensions';
import { listed, type Findings, type Slice } from '../../domain/breakdown/findings';
import type { SliceSums } from '../../domain/breakdown/slice-sums';
import { toDecimal } from '../../domain/money/money';
import { shrunkExpectancy, shrunkHitRate } from '../../stats/slice-estimates';
import { barFor } from '../../stats/slices';

export type Breakdowns = Record<Dimension, Breakdown>;

function toSumsView({
  wins,
  losses,
  scratches,
  netPnl,
}: SliceSums): Omit<Breakdown['whole'], 'hitRate' | 'expectancy'> {
  return { wins, losses, scratches, netPnl: toDecimal(netPnl) };
}

function toSliceView({ value, sums, z, standsOut, untested }: Slice, whole: SliceSums): SliceView {
  const [hitRate, expectancy] = [shrunkHitRate(sums, whole), shrunkExpectancy(sums, whole)];
  return { value, ...toSumsView(sums), hitRate, expectancy, z, standsOut, untested };
}

export function toBreakdowns(findings: Findings): Breakdowns {
  const { whole, basis, byClose, slices } = findings;
  const dimensions = forEachDimension((by) => ({
    values: slices[by].filter(({ value }) => value !== null).length,
    tested: slices[by].filter(({ z }) => z !== null).length,
    standingOut: slices[by].filter(({ standsOut }) => standsOut).length,
  }));
  const tested = DIMENSIONS.reduce((sum, by) => sum + dimensions[by].tested, 0);
  const decided = whole.wins + whole.losses;
  return forEachDimension((by) => ({
    by,
    summary: summaryOf(by, findings),
    basis,
    whole: {
      ...toSumsView(whole),
      hitRate: decided > 0 ? whole.wins / decided : null,
      expectancy: whole.count > 0 ? whole.sum / whole.count : null,
    },
    withoutOpenTime: byClose,
    tested,
    bar: tested > 0 ? barFor(tested) : null,
    dimensions,
    slices: listed(by, slices[by]).map((slice) => toSliceView(slice, whole)),
  }));
}
