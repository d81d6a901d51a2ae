import type { ReactElement } from 'react';
import { FILE_STYLES, FileStyleChoices } from '@/components/fields/file-style-choices';
import { Question } from '@/components/ui/question';
import { questionIn } from '@/lib/client/api/file-refusal';
import type { Choosing } from './preview';

export function StyleQuestion(props: Choosing & { option: keyof typeof FILE_STYLES }): ReactElement | null {
  const { option, preview, choices, choose } = props;
  const { error, report, asked } = preview;
  const chosen = choices[option] ?? (option === 'dateOrder' ? report?.dateOrder : undefined);
  if (!chosen && !asked.includes(option)) return null;
  return (
    <Question title={FILE_STYLES[option].title} why={error?.field === option ? questionIn(error) : undefined}>
      <div className="flex flex-wrap gap-x-8">
        <FileStyleChoices option={option} chosen={chosen} onChoose={(way) => choose({ [option]: way })} />
      </div>
    </Question>
  );
}
