'use client';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { useRead } from '@/lib/client/api/use-api';
import type { ImportReport } from '@/lib/contracts/imports';
import { describeImport } from './import-wording';
import { ReportFigures } from './report-figures';
import { StrategyEffects } from './strategy-effects';
import { UndoButton } from './undo-button';

interface ImportReceiptProps {
  fileName: string;
  report: ImportReport;
  applyChanges: boolean | undefined;
  onClose: () => void;
}

export function ImportReceipt({ fileName, report, applyChanges, onClose }: ImportReceiptProps): ReactElement {
  // Read from the history, so that an undo made there or by someone else shows here too.
  const query = { before: report.id === null ? undefined : report.id + 1 };
  const past = useRead('GET /api/v1/imports', { query }).data?.imports.find(({ id }) => id === report.id);
  return (
    <Card title={fileName} className="wrap-anywhere">
      <div className="flex flex-col gap-4 wrap-normal">
        {past?.undone ? (
          <Notice>This import has been undone. The file can be imported again.</Notice>
        ) : (
          <>
            <Notice tone={report.id === null ? 'neutral' : 'gain'}>{describeImport(report, true)}</Notice>
            <ReportFigures report={report} applyChanges={applyChanges} />
            <StrategyEffects linked strategies={report.strategies} />
          </>
        )}
        <div className="flex justify-end gap-2">
          {past && <UndoButton past={past} />}
          <Button autoFocus tone="primary" onClick={onClose}>
            Import another file
          </Button>
        </div>
      </div>
    </Card>
  );
}
