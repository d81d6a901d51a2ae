import type { ReactElement } from 'react';
import { STATUS_LABELS } from '@/components/ui/labels';
import { Signed } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import { FIGURE_LABELS, wordFigures, type FigureLabel } from '@/components/verdict/figure-wording';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { FrozenReview } from '@/lib/contracts/reviews';
import { FLAG_WORDS, isReviewed } from '@/lib/domain/wording/flag-words';
import { formatCount, formatList, NO_FIGURE } from '@/lib/domain/wording/format';
import { ListFooter } from '@/components/ui/list-footer';
import { FIRST_ROWS, useFirstRows } from './use-first-rows';

type Row = FrozenReview['strategies'][number];

/** P(edge) comes straight after the name, so that a phone shows it without scrolling. */
const LATER_FIGURES = FIGURE_LABELS.filter((label) => label !== 'P(edge)');

/** A large desk starts with its first rows and every restated one. */
export function FrozenTable({ rows }: { rows: readonly Row[] }): ReactElement {
  const { isShown, showAll } = useFirstRows();
  const shown = rows.filter(({ isRestated }, index) => isShown(index) || isRestated);
  return (
    <>
      <Table label="Frozen figures" className="[--cell-padding:0.375rem]">
        <thead>
          <tr>
            <Th figure>Rank</Th>
            <Th>Strategy</Th>
            <Th figure>P(edge)</Th>
            <Th>Verdict</Th>
            {LATER_FIGURES.map((label) => (
              <Th figure key={label} className="whitespace-normal!">
                {label}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <FrozenRow key={row.strategy.id} row={row} />
          ))}
        </tbody>
      </Table>
      {shown.length < rows.length && (
        <ListFooter action="Show all" onClick={showAll}>
          Showing the first {FIRST_ROWS} of {formatCount(rows.length)} strategies, and any that are restated.
        </ListFooter>
      )}
    </>
  );
}

function fateOf({ mergedInto, mergedFrom, deleted }: Row): string[] {
  return [
    mergedFrom.length > 0 ? `Has since taken in the trades of ${formatList(mergedFrom)}` : [],
    mergedInto === null ? [] : `Since merged into ${mergedInto}`,
    deleted ? 'Since deleted' : [],
  ].flat();
}

function FrozenRow({ row }: { row: Row }): ReactElement {
  const { strategy, figures, restated, flags, isRestated } = row;
  const frozen = wordFigures(figures, strategy.currency);
  // A merged record has not become empty: it is counted in its heir's row.
  const isMerged = row.mergedInto !== null;
  const now = isMerged ? frozen : wordFigures(restated, strategy.currency);
  const notes = [strategy.status !== 'active' && STATUS_LABELS[strategy.status], strategy.owner];
  const cellOf = (label: FigureLabel): ReactElement => (
    <Td figure key={label}>
      <Signed figure={frozen[label]} />
      <Restated was={frozen[label]} now={now[label]} />
    </Td>
  );
  return (
    <tr className="break-inside-avoid align-baseline">
      <Td figure>
        {figures.rank ?? NO_FIGURE}
        {!isMerged && <Restated was={figures.rank ?? NO_FIGURE} now={restated.rank ?? NO_FIGURE} />}
      </Td>
      <Td className="min-w-32 wrap-anywhere sm:min-w-40 print:min-w-28">
        <span className="font-medium">{strategy.name}</span>{' '}
        {isRestated && (
          <span className="text-[0.93em] font-medium whitespace-nowrap text-caution italic">Restated</span>
        )}
        <span className="block text-[0.86em] text-muted">{notes.filter(Boolean).join(' · ')}</span>
        {fateOf(row).map((fate) => (
          <span key={fate} className="block text-[0.86em] text-caution">
            {fate}
          </span>
        ))}
      </Td>
      {cellOf('P(edge)')}
      <Td className="min-w-36 print:min-w-0">
        <VerdictBadge verdict={figures.verdict} basis={figures.basis} />
        <Restated was={frozen.Verdict} now={now.Verdict} />
        {flags.filter(isReviewed).map((flag) => (
          <span key={flag} className="block text-[0.86em] text-muted">
            {FLAG_WORDS[flag].label}
          </span>
        ))}
      </Td>
      {LATER_FIGURES.map(cellOf)}
    </tr>
  );
}

function Restated({ was, now }: Record<'was' | 'now', string | number>): ReactElement | null {
  if (was === now) return null;
  return <span className="block text-[0.93em] font-medium text-caution italic"> now {now}</span>;
}
