import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Table, Td, Th } from '@/components/ui/table';
import { formatCount, formatProbability, NO_FIGURE } from '@/lib/domain/wording/format';
import type { Screened } from '@/lib/stats/screening';
import { Answer } from '../tool-parts';
import { IdeaGrid } from './idea-grid';
import { formatIdeas, IDEAS } from './screening-wording';

interface ScreeningAnswerProps {
  baseRate: number;
  checks: readonly Screened[];
  names: readonly string[];
}

export function ScreeningAnswer({ baseRate, checks, names }: ScreeningAnswerProps): ReactElement {
  const start = { realPassed: baseRate, fakePassed: 1 - baseRate, pReal: baseRate };
  const { realPassed, fakePassed, pReal } = checks.at(-1) ?? start;
  return (
    <>
      <Card>
        <Answer>
          {pReal === null ? (
            'No idea passes, real or fake, so there is nothing to judge.'
          ) : (
            <>
              An idea that passes {checks.length > 1 ? 'every check' : 'this check'} is real{' '}
              <strong>{formatProbability(pReal)}</strong> of the time. Of {formatCount(IDEAS)} ideas, expect{' '}
              {formatIdeas(realPassed)} real and {formatIdeas(fakePassed)} fake to pass.
            </>
          )}
        </Answer>
        <IdeaGrid baseRate={baseRate} realPassed={realPassed} fakePassed={fakePassed} />
      </Card>
      <Card
        flush
        title="Check by check"
        description="Each result is the next check’s base rate. That assumes the checks are independent: two that use the same data pass the same fakes, and prove less than is shown here."
      >
        <Table label="Check by check">
          <thead>
            <tr>
              <Th>After</Th>
              <Th figure>Real left</Th>
              <Th figure>Fakes left</Th>
              <Th figure>P(real | passed)</Th>
            </tr>
          </thead>
          <tbody>
            {[start, ...checks].map((row, index) => (
              <tr key={index} className="last:font-semibold">
                <Td className="wrap-anywhere">{names[index - 1] ?? 'No check'}</Td>
                <Td figure>{formatIdeas(row.realPassed)}</Td>
                <Td figure>{formatIdeas(row.fakePassed)}</Td>
                <Td figure>{row.pReal === null ? NO_FIGURE : formatProbability(row.pReal)}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </>
  );
}
