import type { ReactElement } from 'react';
import { TimelineStep } from '@/components/ui/timeline';
import type { AnnotationView } from '@/lib/contracts/annotations';
import { tagChange } from '@/lib/domain/ledger/tags';
import { TagList } from './tag-list';

interface AnnotationStepProps {
  before: Pick<AnnotationView, 'note' | 'tags'>;
  annotation: AnnotationView;
}

/** What one annotation changed, as a step in a trade's history. */
export function AnnotationStep({ before, annotation }: AnnotationStepProps): ReactElement {
  const { note } = annotation;
  const { add, remove } = tagChange(before.tags, annotation.tags);
  return (
    <TimelineStep by={{ ...annotation, reason: null }}>
      {note !== before.note && (
        <>
          <h3 className="font-semibold">
            Note {note === null ? 'removed' : before.note === null ? 'added' : 'edited'}
          </h3>
          {note && <p className="whitespace-pre-line">{note}</p>}
        </>
      )}
      {Object.entries({ 'Tags added': add, 'Tags removed': remove })
        .filter(([, tags]) => tags.length > 0)
        .map(([heading, tags]) => (
          <div key={heading} className="flex flex-wrap items-center gap-x-2">
            <h3 className="font-semibold">{heading}</h3>
            <TagList tags={tags} />
          </div>
        ))}
    </TimelineStep>
  );
}
