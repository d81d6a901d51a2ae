import type { ReactElement } from 'react';
import { BREAK_EVEN_LABELS, optionsOf, PRIOR_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import type { PriorParams } from '@/lib/client/addresses/strategy-params';

interface PriorSwitchesProps {
  params: PriorParams;
  hasDeskPrior: boolean;
  onChange: (change: Partial<PriorParams>) => void;
}

/** The desk prior is offered only where it can be fitted, unless the address already asks for it. */
export function PriorSwitches({ params, hasDeskPrior, onChange }: PriorSwitchesProps): ReactElement {
  const priors = optionsOf(PRIOR_LABELS).filter(
    ({ value }) => value !== 'desk' || hasDeskPrior || params.prior === 'desk',
  );
  return (
    <>
      <Segmented label="Prior" value={params.prior} options={priors} onChange={(prior) => onChange({ prior })} />
      <Segmented
        label="Break-even"
        value={params.breakEven}
        options={optionsOf(BREAK_EVEN_LABELS)}
        onChange={(breakEven) => onChange({ breakEven })}
      />
    </>
  );
}
