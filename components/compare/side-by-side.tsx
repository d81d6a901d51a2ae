import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { StatusBadge } from '@/components/ui/badge';
import { Signed } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import { FIGURE_LABELS, figuresOf, wordFigures } from '@/components/verdict/figure-wording';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import { strategyAddress, type RecordParams } from '@/lib/client/addresses/strategy-params';
import { formatAmount, formatPnl, NO_FIGURE, roundAverage, roundTotal } from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import type { Contender } from './contenders';

type Line = [label: string, show: (contender: Contender) => ReactNode];

const LINES: Line[] = [
  ['Verdict', ({ verdict, basis }) => <VerdictBadge verdict={verdict} basis={basis} />],
  ...FIGURE_LABELS.map((label): Line => [
    label,
    (one) => <Signed figure={wordFigures(figuresOf(one, one.posterior), one.currency)[label]} />,
  ]),
  [
    'Expectancy',
    ({ expectancy, currency }) =>
      expectancy && <Signed figure={`${formatPnl(roundAverage(expectancy))} ${currency}`} />,
  ],
  ['Profit factor', ({ profitFactor }) => profitFactor?.toFixed(2)],
  ['Maximum drawdown', (one) => hasAmounts(one) && `${formatAmount(roundTotal(one.maxDrawdown))} ${one.currency}`],
  [
    'Flags',
    ({ flags }) =>
      flags.length > 0 && (
        <span className="*:justify-end">
          <FlagBadges flags={flags} />
        </span>
      ),
  ],
];

export function SideBySide({
  contenders,
  record,
}: {
  contenders: readonly Contender[];
  record: RecordParams;
}): ReactElement {
  return (
    <Table label="Key figures">
      <thead>
        <tr>
          <Th>Figure</Th>
          {contenders.map(({ id, name, status }) => (
            <Th key={id} className="min-w-28 text-right">
              <Link href={strategyAddress(id, record)} prefetch={false} className="link text-sm wrap-anywhere">
                {name}
              </Link>{' '}
              <StatusBadge status={status} />
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LINES.map(([label, show]) => (
          <tr key={label}>
            <Th scope="row" className="sticky left-0 bg-surface align-middle">
              {label}
            </Th>
            {contenders.map((contender) => (
              <Td figure key={contender.id}>
                {show(contender) || NO_FIGURE}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
