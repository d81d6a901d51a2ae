import { useEffect, useMemo, useState } from 'react';
import { ImportUpload, type UploadProgress } from './upload-import';
import { useKeyedWrite, useRead, type Write } from '@/lib/client/api/use-api';
import type { ImportReport } from '@/lib/contracts/imports';
import type { DeskError } from '@/lib/domain/errors';
import { nextPreview, type Choices, type Choosing, type Preview } from './preview';

/** A run of changes, such as typing a name, waits for its last. */
const SETTLE_MS = 300;

interface Commit {
  options: Choices;
  /** The past imports. Once one is undone, importing the same file is no longer a retry. */
  history: string;
}

interface Importing extends Choosing {
  /** The preview on show was made with other choices. */
  stale: boolean;
  progress: UploadProgress | undefined;
  commit: Write<Commit, ImportReport>;
  startImport: () => void;
}

/** Previews a file again whenever a choice changes, and commits it with the choices that were previewed. */
export function useImport(file: File): Importing {
  const [first] = useState<Choices>({ fileName: file.name });
  const upload = useMemo(() => new ImportUpload(file), [file]);
  const [choices, setChoices] = useState(first);
  const [preview, setPreview] = useState<Preview>({ questions: [] });
  const [progress, setProgress] = useState<UploadProgress>();

  useEffect(() => {
    const superseded = new AbortController();
    const { signal } = superseded;
    const show = (answer: Pick<Preview, 'report' | 'error'>): void => {
      if (!signal.aborted) setPreview((last) => nextPreview(last, choices, answer));
    };
    const send = (): void =>
      void upload.run({ ...choices, dryRun: true }, { signal, onProgress: setProgress }).then(
        (report) => show({ report }),
        (error: DeskError) => show({ error }),
      );
    const timer = setTimeout(send, choices === first ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [upload, choices, first]);

  function choose(change: Choices): void {
    setProgress(undefined);
    setChoices((last) => ({ ...last, ...change }));
  }

  // Another import or an undo changes which rows are new.
  const imports = useRead('GET /api/v1/imports', { query: {} }).data?.imports ?? [];
  const history = imports.map(({ id, undone }) => `${id} ${undone !== null}`).join();
  const [previewedHistory, setPreviewedHistory] = useState(history);

  const commit = useKeyedWrite<Commit, ImportReport>(({ options, idempotencyKey }) => {
    setProgress(undefined);
    return upload.run(options, { onProgress: setProgress, idempotencyKey });
  });

  function startImport(): void {
    // The zone is named, so that a change to the desk's cannot come between the preview and the commit.
    const timezone = preview.choices?.timezone ?? preview.report?.timezone ?? undefined;
    // After a failure, the desk is no longer known to be as it was previewed.
    commit.mutate({ options: { ...preview.choices, timezone }, history }, { onError: () => choose({}) });
  }

  if (history !== previewedHistory && !commit.isPending && !commit.isSuccess) {
    setPreviewedHistory(history);
    choose({});
  }

  return { preview, choices, choose, stale: preview.choices !== choices, progress, commit, startImport };
}
