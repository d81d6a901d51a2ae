import type { ImportReport } from '../../contracts/imports';
import { remarkOnFeeRate, rootsToOffer } from '../../domain/fills/fee-rates';
import { MAX_DESCRIBED } from '../../domain/import';
import { formatFirst, plural } from '../../domain/wording/format';
import type { FillPlan } from './fill-plan';
import { describePosition } from './fill-questions';
import { oldestFirst, openIn } from './open-positions';
import { nameOf } from './plan-book';

export function countIn({ books }: FillPlan, kind: 'fills' | 'newFills' | 'setAside' | 'restated' | 'checked'): number {
  return books.reduce((sum, plan) => sum + plan[kind], 0);
}

function listOf(items: readonly string[]): string {
  return formatFirst(items, MAX_DESCRIBED);
}

export function reportOnFills(
  plan: FillPlan,
): Pick<ImportReport, 'fills' | 'newFills' | 'setAside' | 'open' | 'withoutFees'> {
  const { feeless } = plan.pricing;
  const open = plan.books.flatMap(({ book, strategy }) =>
    openIn(book).map((each) => ({ ...each, strategy: strategy.name })),
  );
  return {
    fills: countIn(plan, 'fills') - countIn(plan, 'setAside'),
    newFills: countIn(plan, 'newFills'),
    setAside: countIn(plan, 'setAside'),
    open: open.sort(oldestFirst),
    withoutFees: feeless.size === 0 ? undefined : rootsToOffer([...feeless.keys()]),
  };
}

/** `corrected` counts the stored trades that the fills change. */
export function remarksOnFills(plan: FillPlan, corrected: number): string[] {
  const { books, pricing } = plan;
  const [setAside, restated, checked] = [
    countIn(plan, 'setAside'),
    countIn(plan, 'restated'),
    countIn(plan, 'checked'),
  ];
  const differing = books.reduce((sum, { disagreeing }) => sum + disagreeing.length, 0);
  const lost = books.flatMap(({ book, lost }) =>
    lost.map(({ trip }) => `${nameOf(book)} (${describePosition(trip.position)})`),
  );
  const uncharged = [...pricing.feeless].filter(([, isCharged]) => !isCharged).map(([root]) => root);
  const asideIn = books.filter((each) => each.setAside > 0).map(({ book }) => nameOf(book));
  const afterGap = books.filter(({ mayFollowGap }) => mayFollowGap).map(({ book }) => nameOf(book));
  const repriced = books.filter(({ isRepriced }) => isRepriced).map(({ book }) => nameOf(book));
  const stray = books.filter(({ hasStrayPositions }) => hasStrayPositions).map(({ book }) => nameOf(book));
  const recalled = [...pricing.recalled].map(([root, value]) => `${root} ${value}`);
  return [
    setAside > 0 &&
      `${plural(setAside, 'fill is', 'fills are')} set aside in ${listOf(asideIn)}, because no file has all of the position, as when it was opened before this one starts. Import the missing fills to complete it.`,
    lost.length > 0 &&
      `No file has the fills that closed ${listOf(lost)}. Until one is imported, the result is in no figure.`,
    afterGap.length > 0 &&
      `A position is left open in ${listOf(afterGap)}, and this file does not overlap the one before. If your broker shows another position, import the fills between them.`,
    checked > 0 &&
      (differing > 0
        ? `${plural(differing, 'round trip differs', 'round trips differ')} from the file's own realised P&L.`
        : `${plural(checked, 'round trip agrees', 'round trips agree')} with the file's own realised P&L.`),
    stray.length > 0 &&
      `The file's running position does not follow from its fills in ${listOf(stray)}, and is not used. Check the quantity column, and that no rows are missing.`,
    repriced.length > 0 && `The fills on record in ${listOf(repriced)} take this file's point value.`,
    pricing.revised.size > 0 &&
      `${listOf([...pricing.revised])} had another point value before. Any trades in other months, accounts or strategies keep it until you import one of their files again with the new one.`,
    corrected > 0 && `These fills correct or replace ${plural(corrected, 'trade')} on record.`,
    restated > 0 &&
      `${plural(restated, 'fill has', 'fills have')} another fee or point value on record, which is kept. To change it, undo the earlier import first.`,
    recalled.length > 0 && `Point values from earlier imports were used: ${listOf(recalled)}.`,
    pricing.isCharged && remarkOnFeeRate('they are', uncharged),
  ].filter((remark) => remark !== false);
}
