import clsx from 'clsx';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { STATUS_LABELS } from '@/components/ui/labels';
import { Table, Td, Th } from '@/components/ui/table';
import { strategyAddress, type RecordParams } from '@/lib/client/addresses/strategy-params';
import { formatCount, formatProbability, formatRate } from '@/lib/domain/wording/format';
import { CONVINCING } from '@/lib/stats/thresholds';
import { Key, Pull, Scale, type Row } from './shrinkage-marks';

const WIDE_ONLY = 'max-sm:hidden';

export function ShrinkageChart({ rows, record }: { rows: readonly Row[]; record: RecordParams }): ReactElement {
  return (
    <div className="text-[13px] [&_td]:py-0">
      <Key />
      <Table label="Raw and shrunk hit rates">
        <thead>
          <tr>
            <Th>Strategy</Th>
            <Th figure className={WIDE_ONLY}>
              Decided
            </Th>
            <Th className="w-2/5 sm:px-5">
              <span className="sr-only">Hit rate</span>
              <Scale />
            </Th>
            <Th figure className={WIDE_ONLY}>
              Raw
            </Th>
            <Th figure className={WIDE_ONLY}>
              Shrunk
            </Th>
            <Th figure>P(edge)</Th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} className="hover:bg-page">
              <Td className="wrap-anywhere">
                <Link
                  href={strategyAddress(row.id, record)}
                  prefetch={false}
                  className="hover:text-accent hover:underline"
                >
                  {row.name}
                </Link>{' '}
                {row.status !== 'active' && (
                  <span className="text-xs whitespace-nowrap text-muted">{STATUS_LABELS[row.status]}</span>
                )}
              </Td>
              <Td figure className={WIDE_ONLY}>
                {formatCount(row.decided)}
              </Td>
              <Td className="sm:px-5">
                <Pull row={row} />
              </Td>
              <Td figure className={WIDE_ONLY}>
                {formatRate(row.rawHitRate)}
              </Td>
              <Td figure className={WIDE_ONLY}>
                {formatRate(row.shrunkHitRate)}
              </Td>
              <Td figure className={clsx(row.pEdge > CONVINCING && 'font-semibold')}>
                {formatProbability(row.pEdge)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
