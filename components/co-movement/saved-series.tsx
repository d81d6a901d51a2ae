'use client';
import { Globe, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Empty } from '@/components/ui/states';
import { useSession } from '@/lib/client/api/use-session';
import type { PriceSeries } from '@/lib/contracts/series';
import { plural } from '@/lib/domain/wording/format';
import { can } from '@/lib/domain/permissions';
import { PriceFileDialog } from './price-file-dialog';
import { SeriesRow } from './series-row';
import { TickerDialog } from './ticker-dialog';

interface SavedSeriesProps {
  series: readonly PriceSeries[];
  onAdded: (series: PriceSeries) => void;
  onRemoved: (series: PriceSeries) => void;
}

export function SavedSeries({ series, onAdded, onRemoved }: SavedSeriesProps): ReactElement {
  const mayAdd = can(useSession().user, 'keepSeries');
  const [adding, setAdding] = useState<'file' | 'ticker'>();
  const [addedId, setAddedId] = useState<number>();
  const added = series.find(({ id }) => id === addedId);
  const close = (): void => setAdding(undefined);

  function finish(saved: PriceSeries): void {
    close();
    setAddedId(saved.id);
    onAdded(saved);
  }

  const actions = (
    <>
      <Button onClick={() => setAdding('file')}>
        <Upload /> Add a price file
      </Button>
      <Button onClick={() => setAdding('ticker')}>
        <Globe /> Add a ticker
      </Button>
    </>
  );
  return (
    <Card
      flush
      title="Saved prices"
      description="Shared by the desk. Each strategy’s page holds it against the benchmark, which a desk head chooses."
      actions={mayAdd && actions}
    >
      {added && (
        <div className="px-4 pb-3">
          <Notice tone="gain">
            Saved {added.name}: {plural(added.days, 'price')} from its {added.column} column.
          </Notice>
        </div>
      )}
      {series.length === 0 ? (
        <Empty title="No prices yet">
          {mayAdd ? 'Add' : 'Ask a trader or a desk head to add'} a file of daily prices or a ticker, such as SPY.
        </Empty>
      ) : (
        <ul aria-label="Saved prices">
          {series.map((each) => (
            <SeriesRow key={each.id} series={each} onRemoved={onRemoved} onUseFile={() => setAdding('file')} />
          ))}
        </ul>
      )}
      {adding === 'file' && <PriceFileDialog series={series} onSaved={finish} onClose={close} />}
      {adding === 'ticker' && <TickerDialog onSaved={finish} onUseFile={() => setAdding('file')} onClose={close} />}
    </Card>
  );
}
