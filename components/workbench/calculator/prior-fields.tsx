import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { TextAreaField } from '@/components/ui/field';
import { optionsOf, PRIOR_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import type { CalculatorParams } from '@/lib/client/addresses/calculator-params';
import { readShape, writeShape } from '@/lib/client/forms/typed-shape';
import { SCEPTICAL_TRADES } from '@/lib/stats/priors';
import { SketchPad } from './sketch-pad';

const LABELS = { sceptical: PRIOR_LABELS.sceptical, flat: PRIOR_LABELS.flat, beta: 'Any Beta', shape: 'Any shape' };
const MEANINGS = {
  sceptical: `${SCEPTICAL_TRADES} imaginary trades at break-even.`,
  flat: 'Every hit rate is equally plausible.',
  beta: 'Your belief, as trades already seen. More of them make it firmer.',
  shape: 'Draw higher where a hit rate is more plausible. No record can revive a rate that you leave at zero.',
};

interface PriorFieldsProps {
  params: CalculatorParams;
  pointsError?: string;
  field: (name: 'a' | 'b', label: string) => ReactElement;
  onChange: (changed: Partial<CalculatorParams>) => void;
}

export function PriorFields({ params, pointsError, field, onChange }: PriorFieldsProps): ReactElement {
  return (
    <Card title="The prior">
      <div className="flex flex-col gap-3">
        <Segmented
          hideLabel
          label="Prior"
          value={params.prior}
          options={optionsOf(LABELS)}
          onChange={(prior) => onChange({ prior })}
        />
        <p className="text-[13px] text-muted">{MEANINGS[params.prior]}</p>
        {params.prior === 'beta' && (
          <div className="grid grid-cols-2 gap-3">
            {field('a', 'Imaginary wins')}
            {field('b', 'Imaginary losses')}
          </div>
        )}
        {params.prior === 'shape' && (
          <>
            <SketchPad
              points={readShape(params.points).value}
              onDraw={(points) => onChange({ points: writeShape(points) })}
            />
            <TextAreaField
              label="Points"
              hint="Hit rate in percent, a colon, then height. Straight lines join them."
              error={pointsError}
              spellCheck={false}
              value={params.points}
              onChange={(event) => onChange({ points: event.target.value })}
              className="min-h-16 py-1.5 tabular-nums"
            />
            <Button size="small" className="self-start" onClick={() => onChange({ points: '' })}>
              Clear the shape
            </Button>
          </>
        )}
      </div>
    </Card>
  );
}
