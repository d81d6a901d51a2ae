'use client';
import clsx from 'clsx';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { TextAreaField } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { MAX_FILE_MEGABYTES } from '@/lib/domain/import';
import { pastedSource, type Source } from './source';

interface SourcePickerProps {
  /** The pasted rows. */
  text: string;
  onText: (text: string) => void;
  onPick: (source: Source) => void;
}

export function SourcePicker({ text, onText, onPick }: SourcePickerProps): ReactElement {
  const [dragging, setDragging] = useState(false);
  const [problem, setProblem] = useState<string>();

  function take(files: FileList | null): void {
    const [file, another] = files ?? [];
    if (!file) return;
    if (another) setProblem('Drop one file at a time, so that each has its own preview.');
    else if (file.size > MAX_FILE_MEGABYTES * 2 ** 20)
      setProblem(`${file.name} is larger than ${MAX_FILE_MEGABYTES} MB. Split it into smaller files.`);
    else onPick({ file, pasted: false });
  }

  return (
    <Card>
      <div className="flex flex-col gap-4">
        <div
          onDragOver={(event) => {
            event.preventDefault();
            setDragging(true);
          }}
          onDragLeave={() => setDragging(false)}
          onDrop={(event) => {
            event.preventDefault();
            setDragging(false);
            take(event.dataTransfer.files);
          }}
          className={clsx(
            'flex flex-col items-center gap-2 rounded-lg border border-dashed px-4 py-8 text-center',
            dragging ? 'border-accent bg-accent-wash' : 'border-edge',
          )}
        >
          <p className="font-semibold">Drop a file here</p>
          <label
            className={clsx(
              buttonClass({ tone: 'primary' }),
              'relative cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2',
            )}
          >
            <Upload /> Choose a file
            <input type="file" className="sr-only" onChange={(event) => take(event.currentTarget.files)} />
          </label>
          <p className="text-[13px] text-muted">CSV, XLSX, HTML, XML or JSON, up to {MAX_FILE_MEGABYTES} MB</p>
        </div>
        {problem && <Notice tone="loss">{problem}</Notice>}
        <TextAreaField
          label="Or paste rows from a spreadsheet"
          value={text}
          onChange={(event) => onText(event.currentTarget.value)}
          placeholder="Include the row of headings"
          wrap="off"
          spellCheck={false}
          className="min-h-24 py-2"
        />
        <Button className="self-end" disabled={!text.trim()} onClick={() => onPick(pastedSource(text))}>
          Preview pasted rows
        </Button>
      </div>
    </Card>
  );
}
