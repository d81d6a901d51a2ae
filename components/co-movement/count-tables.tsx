import type { ReactElement } from 'react';
import { Table, Td, Th } from '@/components/ui/table';
import type { Comovement } from '@/lib/contracts/series';
import { formatCount, formatInterval } from '@/lib/domain/wording/format';
import type { DirectionTable } from '@/lib/stats/comovement';
import { countOf, NOTATION, rateOf } from './comovement-wording';

export function DayTable({ upUp, upDown, downUp, downDown }: DirectionTable): ReactElement {
  const rows = [
    ['A up', upUp, upDown],
    ['A down', downUp, downDown],
    ['Total', upUp + downUp, upDown + downDown],
  ] as const;
  return (
    <Table label="Days by direction">
      <thead>
        <tr>
          <Th>Days</Th>
          <Th figure>B up</Th>
          <Th figure>B down</Th>
          <Th figure>Total</Th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, up, down]) => (
          <tr key={label} className="last:text-muted">
            <Th scope="row">{label}</Th>
            <Td figure>{formatCount(up)}</Td>
            <Td figure>{formatCount(down)}</Td>
            <Td figure className="text-muted">
              {formatCount(up + down)}
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

const BRANCHES = ['aUp', 'aDown', 'bUpGivenAUp', 'bDownGivenAUp', 'bUpGivenADown', 'bDownGivenADown'] as const;

export function BranchTable({ shares }: Pick<Comovement, 'shares'>): ReactElement {
  return (
    <Table label="Branches of the tree">
      <thead>
        <tr>
          <Th>Branch</Th>
          <Th figure>Rate</Th>
          <Th figure className="max-sm:hidden">
            Days
          </Th>
          <Th figure>95% interval</Th>
        </tr>
      </thead>
      <tbody>
        {BRANCHES.map((relation) => (
          <tr key={relation}>
            <Th scope="row">{NOTATION[relation]}</Th>
            <Td figure>
              {rateOf(shares[relation])}
              <span className="block text-xs text-muted sm:hidden">{countOf(shares[relation])}</span>
            </Td>
            <Td figure className="max-sm:hidden">
              {countOf(shares[relation])}
            </Td>
            <Td figure>{shares[relation] && formatInterval(shares[relation])}</Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
