'use client';
import { useState, type ReactElement } from 'react';
import { PageHeader } from '@/components/ui/page-header';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { FileGuide } from './file-guide';
import { FileImport } from './file-import';
import { ImportHistory } from './import-history';
import type { Source } from './source';
import { SourcePicker } from './source-picker';

export function ImportScreen(): ReactElement {
  const mayImport = can(useSession().user, 'writeTrades');
  const [source, setSource] = useState<Source>();
  // Kept here, so that rows which are refused can be put right and not pasted again.
  const [pasted, setPasted] = useState('');

  function close(wasImported: boolean): void {
    if (wasImported && source?.pasted) setPasted('');
    setSource(undefined);
  }

  return (
    <>
      <PageHeader
        title="Import"
        description={
          mayImport
            ? 'Bring in closed trades or fills from a platform or a spreadsheet. You see what would change first.'
            : 'The files that traders and desk heads have imported.'
        }
      />
      {source && <FileImport source={source} onClose={close} />}
      {mayImport && !source && (
        <div className="grid gap-4 lg:grid-cols-2">
          <SourcePicker text={pasted} onText={setPasted} onPick={setSource} />
          <FileGuide />
        </div>
      )}
      <ImportHistory />
    </>
  );
}
