import { Fragment, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Time } from '@/components/ui/time';
import type { PastImport } from '@/lib/contracts/imports';
import { formatCount, plural } from '@/lib/domain/wording/format';
import { UndoButton } from './undo-button';

const MOST_NAMED = 3;

export function PastImportRow({ past }: { past: PastImport }): ReactElement {
  const { strategies, undone } = past;
  const counts = [
    past.added > 0 && `${formatCount(past.added)} added`,
    past.corrected > 0 && `${formatCount(past.corrected)} corrected`,
    past.duplicates > 0 && plural(past.duplicates, 'duplicate'),
    past.skipped > 0 && `${formatCount(past.skipped)} skipped`,
  ];
  return (
    <li className="flex items-start gap-3 border-t border-line px-4 py-2.5">
      <div className="grid min-w-0 flex-1 gap-x-6 gap-y-1 wrap-anywhere md:grid-cols-2">
        <div>
          <p className="font-medium">
            {past.fileName} {undone && <Badge>Undone</Badge>}
          </p>
          <p className="text-[13px] text-muted">
            {past.format} · {past.author} · <Time at={past.at} />
          </p>
        </div>
        <div>
          <p>
            {strategies.slice(0, MOST_NAMED).map((strategy, index) => (
              <Fragment key={index}>
                {index > 0 && ', '}
                <StrategyLink {...strategy} />
                {strategy.stage !== 'live' && <span className="text-muted"> ({strategy.stage})</span>}
              </Fragment>
            ))}
            {strategies.length > MOST_NAMED && ` and ${formatCount(strategies.length - MOST_NAMED)} more`}
          </p>
          <p className="text-[13px] text-muted tabular-nums">{counts.filter(Boolean).join(' · ')}</p>
        </div>
        {undone && (
          <p className="text-[13px] md:col-span-2">
            Undone by {undone.author} on <Time at={undone.at} />.
            {undone.kept > 0 && ` Kept ${plural(undone.kept, 'trade')} changed by hand.`}
            {undone.shared > 0 && ` Kept ${plural(undone.shared, 'trade')} that another import also held.`}
            {undone.reason && ` Reason: ${undone.reason}`}
          </p>
        )}
      </div>
      <div className="flex w-14 justify-end">
        <UndoButton past={past} size="small" />
      </div>
    </li>
  );
}
