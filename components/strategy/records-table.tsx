import type { ReactElement, ReactNode } from 'react';
import { NoFigure } from '@/components/ui/figure';
import { Pnl } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import { NetPnl } from '@/components/verdict/net-pnl';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { Standing } from '@/lib/contracts/standings';
import { formatInterval, formatProbability, formatRate, formatRecord, roundAverage } from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';

/** False is shown as a dash. */
const FIGURES: Record<string, (standing: Standing) => ReactNode> = {
  'W-L-S': formatRecord,
  'Raw hit rate': ({ rawHitRate }) => rawHitRate !== null && formatRate(rawHitRate),
  'Shrunk hit rate': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatRate(sceptical.mean),
  '95% interval': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatInterval(sceptical),
  'Break-even': ({ rawHitRate, breakEven }) => rawHitRate !== null && formatRate(breakEven),
  'P(edge)': ({ rawHitRate, sceptical }) => rawHitRate !== null && formatProbability(sceptical.pEdge),
  'P(profitable)': ({ pProfitable }) => pProfitable !== null && formatProbability(pProfitable),
  Expectancy: ({ expectancy, currency }) => expectancy && <Pnl amount={roundAverage(expectancy)} currency={currency} />,
  'Net P&L': (standing) => hasAmounts(standing) && <NetPnl standing={standing} />,
  Verdict: ({ trades, verdict, basis }) => trades > 0 && <VerdictBadge verdict={verdict} basis={basis} />,
};

interface RecordsTableProps {
  label: string;
  records: readonly { heading: string; standing: Standing }[];
  /** The names of figures to leave out. */
  without?: readonly string[];
}

/** The same figures for several records, side by side. */
export function RecordsTable({ label, records, without = [] }: RecordsTableProps): ReactElement {
  const figures = Object.entries(FIGURES).filter(([name]) => !without.includes(name));
  return (
    <Table label={label} className="max-sm:[--cell-padding:0.25rem]">
      <thead>
        <tr>
          <Td />
          {records.map(({ heading }) => (
            <Th key={heading} figure className="w-1/4 max-sm:whitespace-normal">
              {heading}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody className="max-sm:text-xs">
        {figures.map(([name, read]) => (
          <tr key={name} className="*:py-1.5">
            <Th scope="row" className="align-middle">
              {name}
            </Th>
            {records.map(({ heading, standing }) => (
              <Td
                key={heading}
                figure
                className="max-sm:whitespace-normal max-sm:**:whitespace-normal max-sm:[&_svg]:hidden"
              >
                {read(standing) || <NoFigure />}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
