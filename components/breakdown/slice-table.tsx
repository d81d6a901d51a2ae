'use client';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { NoFigure } from '@/components/ui/figure';
import { useFolded } from '@/components/ui/folded-list';
import { Pnl } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import type { Measure } from '@/lib/client/addresses/strategy-params';
import type { Breakdown, SliceView } from '@/lib/contracts/breakdowns';
import { DIMENSION_NOUNS } from '@/lib/domain/breakdown/breakdown-words';
import { capitalised, formatRecord, roundTotal } from '@/lib/domain/wording/format';
import { MEASURE_FORMATS, MEASURE_LABELS, nameOf, UNTESTED_LABELS } from './breakdown-wording';
import { AxisLabels, sharedAxis, SliceStrip } from './slice-strip';

/** Enough for every hour of the day, and the row of those with none. */
const FIRST_ROWS = 25;

interface SliceTableProps {
  breakdown: Breakdown;
  measure: Measure;
  currency: string;
  /** Where a slice's trades are listed, if they can be. */
  tradesOf: (slice: SliceView) => string | undefined;
}

function hasAmounts({ expectancy, netPnl }: SliceView): boolean {
  return expectancy !== null || netPnl !== '0';
}

function Finding({ slice: { standsOut, z, untested } }: { slice: SliceView }): ReactElement {
  if (standsOut)
    return Number(z) > 0 ? (
      <Badge tone="gain">Better than the rest</Badge>
    ) : (
      <Badge tone="loss">Worse than the rest</Badge>
    );
  if (untested === 'hindsight') return <Badge tone="caution">{UNTESTED_LABELS.hindsight}</Badge>;
  return (
    <span className="text-xs whitespace-nowrap text-muted">{untested ? UNTESTED_LABELS[untested] : 'Within luck'}</span>
  );
}

export function SliceTable({ breakdown, measure, currency, tradesOf }: SliceTableProps): ReactElement {
  const { by, whole, slices } = breakdown;
  const { shown, footer } = useFolded(slices, FIRST_ROWS);
  const format = MEASURE_FORMATS[measure];
  const axis = sharedAxis(
    whole[measure] ?? 0,
    shown.flatMap((slice) => slice[measure] ?? []),
    measure === 'hitRate' ? [0, 1] : undefined,
  );
  return (
    <>
      <Table label={`${MEASURE_LABELS[measure]} by ${DIMENSION_NOUNS[by]}`}>
        <thead>
          <tr>
            <Th>{capitalised(DIMENSION_NOUNS[by])}</Th>
            <Th className="max-lg:hidden">Finding</Th>
            <Th figure>Raw</Th>
            <Th figure>Net P&L, {currency}</Th>
            <Th className="w-1/3 min-w-32">
              <span className="sr-only">Against the whole record</span>
              <AxisLabels axis={axis} format={format} />
            </Th>
            <Th figure>Shrunk</Th>
            <Th figure>95% interval</Th>
            <Th figure>W-L-S</Th>
          </tr>
        </thead>
        <tbody>
          {shown.map((slice) => {
            const [figure, name, address] = [slice[measure], nameOf(breakdown, slice), tradesOf(slice)];
            return (
              <tr key={`${slice.value} ${slice.untested}`} className="*:py-1.5">
                <th scope="row" className="max-w-56 min-w-28 pr-2 pl-4 text-left font-medium wrap-anywhere">
                  {address ? (
                    <Link href={address} prefetch={false} className="link">
                      {name}
                    </Link>
                  ) : (
                    <span className={slice.value === null ? 'font-normal text-muted' : undefined}>{name}</span>
                  )}
                  <span className="block font-normal lg:hidden">
                    <Finding slice={slice} />
                  </span>
                </th>
                <Td className="max-lg:hidden">
                  <Finding slice={slice} />
                </Td>
                <Td figure className="font-medium">
                  {figure ? format(figure.raw) : <NoFigure />}
                </Td>
                <Td figure>{hasAmounts(slice) ? <Pnl amount={roundTotal(slice.netPnl)} /> : <NoFigure />}</Td>
                <Td className="relative">
                  <SliceStrip axis={axis} figure={figure} />
                </Td>
                <Td figure>{figure ? format(figure.shrunk) : <NoFigure />}</Td>
                <Td figure className="text-muted">
                  {figure ? `${format(figure.low)} to ${format(figure.high)}` : <NoFigure />}
                </Td>
                <Td figure>{formatRecord(slice)}</Td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {footer}
    </>
  );
}
