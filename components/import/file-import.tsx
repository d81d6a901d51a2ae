'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { BadRows } from './bad-rows';
import { ChangedRows } from './changed-rows';
import { ColumnMapper } from './column-mapper';
import { FeeRates } from './fee-rates';
import { ImportFields } from './import-fields';
import { ImportReceipt } from './import-receipt';
import { describeToStore } from './import-wording';
import { LookAlikes } from './look-alikes';
import { OutcomeQuestion } from './outcome-question';
import { PreviewLead } from './preview-lead';
import { ProgressBar } from './progress-bar';
import { GivenAnswers, OpenQuestions } from './question-list';
import { ReportFigures } from './report-figures';
import { lacksStrategy, type Source } from './source';
import { SplitPanel } from './split-panel';
import { StrategyEffects } from './strategy-effects';
import { useImport } from './use-import';

/** One file, from its first preview to its receipt. */
export function FileImport({
  source,
  onClose,
}: {
  source: Source;
  onClose: (wasImported: boolean) => void;
}): ReactElement {
  const { stale, progress, commit, startImport, ...choosing } = useImport(source.file);
  const { report, choices: previewed } = choosing.preview;
  const applyChanges = previewed?.applyChanges;
  if (commit.data)
    return (
      <ImportReceipt
        fileName={source.file.name}
        report={commit.data}
        applyChanges={applyChanges}
        onClose={() => onClose(true)}
      />
    );

  const unnamed = report !== undefined && lacksStrategy(source, report);
  const toStore = report && !unnamed ? describeToStore(report) : undefined;
  return (
    <Card
      title={source.file.name}
      description="A preview. Nothing is stored until you import."
      className="wrap-anywhere"
    >
      <fieldset disabled={commit.isPending} aria-busy={stale} className="group flex min-w-0 flex-col gap-4 wrap-normal">
        <div className="flex flex-col gap-4 empty:hidden group-aria-busy:opacity-60">
          <PreviewLead preview={choosing.preview} unnamed={unnamed} onRetry={() => choosing.choose({})} />
          {report && <ReportFigures report={report} applyChanges={applyChanges} />}
          {report && !unnamed && <StrategyEffects strategies={report.strategies} />}
        </div>
        <OpenQuestions {...choosing} />
        <SplitPanel {...choosing} />
        <FeeRates {...choosing} />
        <OutcomeQuestion {...choosing} />
        <BadRows {...choosing} />
        <LookAlikes {...choosing} />
        <ChangedRows {...choosing} />
        <GivenAnswers {...choosing} />
        <ColumnMapper {...choosing} />
        {previewed && <ImportFields unnamed={unnamed} {...choosing} />}
        <div className="sticky bottom-0 -mx-4 -mb-4 flex flex-wrap items-center justify-end gap-2 rounded-b-lg border-t border-line bg-surface px-4 py-3">
          {commit.error && (
            <div className="w-full">
              <Notice tone="loss">{commit.error.message}</Notice>
            </div>
          )}
          {(stale || commit.isPending) && <ProgressBar progress={progress} storing={commit.isPending} />}
          <Button onClick={() => onClose(false)}>{source.pasted ? 'Edit the rows' : 'Choose another file'}</Button>
          <Button tone="primary" disabled={stale || !toStore} onClick={startImport}>
            Import{toStore && ` ${toStore}`}
          </Button>
        </div>
      </fieldset>
    </Card>
  );
}
