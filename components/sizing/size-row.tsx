import clsx from 'clsx';
import type { ReactElement } from 'react';
import { DecisionMenu } from '@/components/decisions/decision-menu';
import { SIZE_WORDS } from '@/components/decisions/decision-wording';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Time } from '@/components/ui/time';
import type { Decision } from '@/lib/contracts/decisions';
import type { SizingRow } from '@/lib/contracts/sizing';
import { ADVICE_LABELS, type Advice } from '@/lib/domain/sizing/advice';
import { formatRatio, formatRisk, formatShare, wordHolds } from '@/lib/domain/sizing/size-words';
import { NO_FIGURE } from '@/lib/domain/wording/format';

const ADVICE_COLOURS: Record<Advice, string> = { add: 'text-gain', keep: '', cut: 'text-caution', stop: 'text-loss' };

interface SizeFigureProps {
  label: string;
  value: string | null;
  note: string | null;
}

/** On a wide screen the label is shown once, over the list. */
function SizeFigure({ label, value, note }: SizeFigureProps): ReactElement {
  return (
    <div className="tabular-nums lg:text-right">
      <dt className="text-xs text-muted lg:sr-only">{label}</dt>
      <dd className="font-medium">{value ?? NO_FIGURE}</dd>
      {value && <dd className="text-xs text-muted">{note}</dd>}
    </div>
  );
}

const FIGURES = 'grid grid-cols-[1fr_1.2fr_1fr] gap-x-2 lg:w-[27rem] lg:shrink-0';

const LABELS = { target: 'Daily risk target', sharpe: 'Shrunk Sharpe', share: 'Share of risk' };

export function SizeHeadings({ canDecide }: { canDecide: boolean }): ReactElement {
  return (
    <div aria-hidden className="flex gap-x-4 px-4 pb-2 text-xs font-medium text-muted max-lg:hidden">
      <span className="flex-1">Strategy</span>
      <div className={clsx(FIGURES, 'text-right')}>
        {Object.values(LABELS).map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      {canDecide && <span className="w-22 print:hidden" />}
    </div>
  );
}

interface SizeRowProps {
  row: SizingRow;
  currency: string;
  /** The latest on its size. */
  decision: Decision | undefined;
}

export function SizeRow({ row, currency, decision }: SizeRowProps): ReactElement {
  const { id, name, advice, reason, sharpe } = row;
  const [target, now] = [formatRisk(row.targetRisk), formatRisk(row.dailyRisk)];
  const verb = ADVICE_LABELS[advice];
  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 border-t border-line px-4 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <StrategyLink id={id} name={name} stage="live" />
        <p className="text-[13px]">
          <strong className={clsx('font-semibold', ADVICE_COLOURS[advice])}>{verb}</strong>
          {reason.slice(verb.length)} <span className="text-muted">{wordHolds(row)}</span>
        </p>
        {row.cautions.map((caution) => (
          <p key={caution} className="text-[13px] text-caution">
            {caution}
          </p>
        ))}
        <p role="status" className="text-[13px] text-muted">
          {decision?.sizing && (
            <>
              <span className="font-medium text-ink">{SIZE_WORDS[decision.sizing.choice].done}</span> by{' '}
              {decision.author} on <Time at={decision.at} dateOnly />: {decision.reason}
            </>
          )}
        </p>
      </div>
      <dl className={clsx(FIGURES, 'max-lg:order-last max-lg:w-full', !sharpe && 'max-lg:hidden')}>
        <SizeFigure
          label={LABELS.target}
          value={sharpe && (advice === 'stop' ? target : `about ${target}`)}
          note={target === now ? `${currency}, as now` : `from ${now} ${currency}`}
        />
        <SizeFigure
          label={LABELS.sharpe}
          value={sharpe && formatRatio(sharpe.shrunk)}
          note={sharpe && `raw ${formatRatio(sharpe.low)} to ${formatRatio(sharpe.high)}`}
        />
        <SizeFigure
          label={LABELS.share}
          value={sharpe && formatShare(row.riskShare)}
          note={`${formatShare(row.targetRiskShare)} at target`}
        />
      </dl>
      <div className="flex w-22 justify-end empty:hidden print:hidden">
        <DecisionMenu strategy={{ id, name, status: 'active' }} />
      </div>
    </li>
  );
}
