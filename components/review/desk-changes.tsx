import type { ReactElement } from 'react';
import { SettingHistory } from '@/components/settings/setting-history';
import { Badge } from '@/components/ui/badge';
import { Pnl } from '@/components/ui/pnl';
import type { NamedStrategy } from '@/lib/contracts/review-money';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import type { StrategyView } from '@/lib/contracts/strategies';
import { grouped } from '@/lib/domain/groups';
import { plural, roundTotal } from '@/lib/domain/wording/format';
import { ChangeList } from './change-list';
import { Byline, ChangeRow } from './change-row';
import { PageFooter } from './page-footer';

type Settings = ReviewChanges['settingChanges']['changes'];

function byStrategy(changes: Settings): Map<number | undefined, Settings> {
  return grouped(changes, ({ strategy }) => strategy?.id);
}

interface DeskChangesProps {
  changes: ReviewChanges;
  strategies: readonly StrategyView[];
  onMore?: () => void;
}

/** What people have done since the review, other than to single trades. */
export function DeskChanges({ changes, strategies, onMore }: DeskChangesProps): ReactElement {
  const { since, backdatedImports, settingChanges, decisions } = changes;
  const asItIs = <Named extends Pick<NamedStrategy, 'id'>>(named: Named): StrategyView | Named =>
    strategies.find(({ id }) => id === named.id) ?? named;
  return (
    <>
      {since && (
        <ChangeList
          title="Back-dated imports"
          none="None added a live trade from before the review."
          footer={<PageFooter shown={backdatedImports.imports.length} total={backdatedImports.total} onMore={onMore} />}
        >
          {backdatedImports.imports.map(
            ({ importId, strategy, trades, netPnl, fileName, undone, leftByUndo, author, at }) => (
              <ChangeRow key={`${importId} ${strategy.id}`} strategy={asItIs(strategy)}>
                <p className="flex flex-wrap items-baseline gap-x-4 gap-y-1">
                  <span className="font-medium">Added {plural(trades, 'trade')} from before the review</span>
                  <Pnl amount={roundTotal(netPnl)} currency={strategy.currency} />
                  {undone && (
                    <Badge>{leftByUndo > 0 ? `Undone, but for ${plural(leftByUndo, 'trade')}` : 'Undone'}</Badge>
                  )}
                </p>
                <Byline author={author} at={at} detail={fileName} />
              </ChangeRow>
            ),
          )}
        </ChangeList>
      )}
      <ChangeList
        title="Changes of settings"
        none="No setting was changed."
        footer={<PageFooter shown={settingChanges.changes.length} total={settingChanges.total} onMore={onMore} />}
      >
        {[...byStrategy(settingChanges.changes)].map(([id, own]) => (
          <ChangeRow key={id ?? 'desk'} strategy={own[0]?.strategy ? asItIs(own[0].strategy) : null} decidable={false}>
            <SettingHistory changes={own} />
          </ChangeRow>
        ))}
      </ChangeList>
      <ChangeList
        title="Decided"
        none="No decision was made."
        elsewhere={decisions.length > 0 ? `${plural(decisions.length, 'decision')}, in the decision log.` : undefined}
      />
    </>
  );
}
