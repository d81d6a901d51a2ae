import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Table, Td, Th } from '@/components/ui/table';
import type { KeptSizes, KeptTotals, MoneyView } from '@/lib/contracts/kept-desk';
import { formatShare } from '@/lib/domain/sizing/size-words';
import { formatAmount, formatCount, NO_FIGURE } from '@/lib/domain/wording/format';
import { ListFooter } from '@/components/ui/list-footer';
import { describeCurrencies } from '@/lib/domain/wording/money-words';
import { MoneyTotal } from './money-total';
import { useFirstRows } from './use-first-rows';

export function FrozenTotals({ totals }: { totals: KeptTotals }): ReactElement {
  return (
    <Card flush title="Totals as frozen" description="All live trades up to the review. These are not restated.">
      <Table label="Frozen totals">
        <thead>
          <tr>
            <Th>Made by</Th>
            <Th figure>Net P&L</Th>
          </tr>
        </thead>
        <tbody>
          <TotalRow name="The whole desk" money={totals} className="font-semibold" />
          {totals.traders.map((trader) => (
            <TotalRow key={trader.ownerId} name={trader.name} money={trader} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function TotalRow({ name, money, className }: { name: string; money: MoneyView; className?: string }): ReactElement {
  return (
    <tr className="break-inside-avoid align-baseline">
      <Td className="wrap-anywhere">
        <span className={className}>{name}</span>
        <span className="block text-[0.86em] text-muted">{describeCurrencies(money)}</span>
      </Td>
      <Td figure className={className}>
        {Object.keys(money.netPnl).length > 0 ? <MoneyTotal money={money} /> : NO_FIGURE}
      </Td>
    </tr>
  );
}

export function FrozenSizes({ sizes: { currency, strategies } }: { sizes: KeptSizes }): ReactElement {
  const { isShown, showAll } = useFirstRows();
  const shown = strategies.filter((_, index) => isShown(index));
  return (
    <Card flush title="Suggested sizes as frozen" description={`Daily risk is in ${currency}.`}>
      <Table label="Frozen sizes">
        <thead>
          <tr>
            <Th>Strategy</Th>
            <Th figure>Size</Th>
            <Th figure>Daily risk</Th>
            <Th figure>Target</Th>
            <Th figure>Share of risk</Th>
            <Th>Reason</Th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, name, size, dailyRisk, targetRisk, riskShare, reason }) => (
            <tr key={id} className="break-inside-avoid align-baseline">
              <Td className="min-w-28 font-medium wrap-anywhere">{name}</Td>
              <Td figure>{size.toFixed(2)}×</Td>
              <Td figure>{formatAmount(dailyRisk.toFixed(2))}</Td>
              <Td figure>{formatAmount(targetRisk.toFixed(2))}</Td>
              <Td figure>{formatShare(riskShare)}</Td>
              <Td className="min-w-72 print:min-w-0">{reason}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
      {shown.length < strategies.length && (
        <ListFooter action="Show every size" onClick={showAll}>
          Showing the first {shown.length} of {formatCount(strategies.length)} sizes.
        </ListFooter>
      )}
    </Card>
  );
}
