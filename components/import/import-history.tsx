'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Pager } from '@/components/ui/pager';
import { Empty, Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useCursors } from '@/lib/client/api/use-cursors';
import { formatCount } from '@/lib/domain/wording/format';
import { PastImportRow } from './past-import-row';

export function ImportHistory(): ReactElement {
  const { current, page, forward, back } = useCursors('imports');
  const query = useRead('GET /api/v1/imports', { query: { before: current ? Number(current) : undefined } });
  return (
    <Card flush title="Import history">
      <Loaded query={query}>
        {({ imports, hasMore }) => (
          <>
            {imports.length === 0 ? (
              <Empty title="Nothing has been imported yet">Each import will be listed here, with who made it.</Empty>
            ) : (
              <ul aria-label="Imports" inert={query.isPlaceholderData} className="inert:opacity-60">
                {imports.map((past) => (
                  <PastImportRow key={past.id} past={past} />
                ))}
              </ul>
            )}
            {(hasMore || page > 1) && (
              <Pager
                label="Pages of imports"
                onPrevious={page > 1 ? back : undefined}
                onNext={hasMore && !query.isPlaceholderData ? () => forward(String(imports.at(-1)?.id)) : undefined}
              >
                Page {formatCount(page)}
              </Pager>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
