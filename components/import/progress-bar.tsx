import type { ReactElement } from 'react';
import type { UploadProgress } from './upload-import';
import { plural } from '@/lib/domain/wording/format';

interface ProgressBarProps {
  progress: UploadProgress | undefined;
  storing: boolean;
}

export function ProgressBar({ progress, storing }: ProgressBarProps): ReactElement {
  const { step = 'sending', done = 0, trades = 0 } = progress ?? {};
  const label = step === 'sending' ? 'Sending the file' : storing ? 'Importing' : 'Reading the file';
  const percent = Math.round(100 * done);
  return (
    <div className="mr-auto flex w-full flex-col gap-1 sm:w-72">
      <p className="text-[13px] text-muted tabular-nums">
        {label}… {percent}%{trades > 0 && `, ${plural(trades, 'trade')}`}
      </p>
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-1.5 rounded-full bg-sunken">
        <div className="h-full rounded-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
