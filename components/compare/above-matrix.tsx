import clsx from 'clsx';
import type { ReactElement } from 'react';
import { LegendEntry } from '@/components/charts/chart-frame';
import { Table, Td, Th } from '@/components/ui/table';
import { formatProbability, NO_FIGURE } from '@/lib/domain/wording/format';
import { CONVINCING } from '@/lib/stats/thresholds';
import type { Contender } from './contenders';

export function AboveMatrix({ contenders }: { contenders: readonly Contender[] }): ReactElement {
  return (
    <Table label="Head to head">
      <thead>
        <tr>
          <Th>Strategy</Th>
          <Th figure>P(best)</Th>
          {contenders.map(({ id, name }) => (
            <Th key={id} className="min-w-20 text-right wrap-anywhere">
              <span className="block font-normal">Above</span> {name}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {contenders.map((contender) => (
          <tr key={contender.id}>
            <th scope="row" className="min-w-36 py-2 pr-2 pl-4 text-left font-medium wrap-anywhere">
              <LegendEntry entry={contender} />
            </th>
            <Td figure className="font-semibold">
              {contender.pBest === null ? NO_FIGURE : formatProbability(contender.pBest)}
            </Td>
            {contender.pAbove.map((chance, column) => (
              <Td figure key={column} className={clsx((chance ?? 0) > CONVINCING && 'bg-accent-wash font-semibold')}>
                {chance === null ? NO_FIGURE : formatProbability(chance)}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
