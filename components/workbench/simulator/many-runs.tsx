import { useMemo, type ReactElement } from 'react';
import { PathChart } from '@/components/charts/path-chart';
import { LOOKS } from '@/components/charts/series';
import { Card } from '@/components/ui/card';
import { Table, Td, Th } from '@/components/ui/table';
import { formatCount, formatProbability, formatSetRate, plural } from '@/lib/domain/wording/format';
import { chanceOfTouching, coinsTouching, RULES, winsToPass } from '@/lib/stats/simulation';
import { CONVINCING, DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';
import { Answer } from '../tool-parts';

const COINS = 1000;
const STEPS = 200;
const LEVEL = formatSetRate(CONVINCING);

const SERIES = [
  { rule: RULES.flat, label: `Flat P(edge) above ${LEVEL}`, look: LOOKS.second },
  { rule: RULES.sceptical, label: `Sceptical P(edge) above ${LEVEL}`, look: LOOKS.main },
  { rule: RULES.evidence, label: `Evidence of ${DECISIVE_EVIDENCE} or more`, look: LOOKS.faintMain },
];

export function ManyRuns({ seed, trades }: { seed: number; trades: number }): ReactElement {
  const needed = useMemo(() => SERIES.map(({ rule }) => winsToPass(rule, trades)), [trades]);
  const chances = useMemo(() => needed.map(chanceOfTouching), [needed]);
  const counts = useMemo(() => coinsTouching(needed, COINS, seed), [needed, seed]);
  const chanceAt = (index: number, at: number): number => chances[index]?.[at] ?? 0;
  const finals = SERIES.map((_, index) => formatProbability(chanceAt(index, trades)));
  const [flat, sceptical, evidence] = finals;
  return (
    <>
      <Card>
        <div className="mb-3">
          <Answer>
            Looked at after each of {formatCount(trades)} trades, a coin touches a P(edge) of {LEVEL} in{' '}
            <strong>{flat}</strong> of runs under the flat prior and <strong>{sceptical}</strong> under the sceptical
            one. It reaches the evidence of {DECISIVE_EVIDENCE} that a verdict needs in <strong>{evidence}</strong>.
          </Answer>
        </div>
        <PathChart
          summary={`The share of coins that have passed each rule rises to ${flat}, ${sceptical} and ${evidence}`}
          points={Array.from({ length: STEPS + 1 }, (_, step) => ({ at: Math.round((trades * step) / STEPS) }))}
          x={{ label: 'Trades', value: ({ at }) => at, text: ({ at }) => `Passed within ${plural(at, 'trade')}` }}
          y={{ format: formatSetRate }}
          lines={SERIES.map(({ label, look }, index) => ({
            label,
            look,
            value: ({ at }) => chanceAt(index, at),
            text: ({ at }) => formatProbability(chanceAt(index, at)),
          }))}
        />
      </Card>
      <Card
        flush
        title="Coins that pass at least once"
        description="None has an edge. Every look is another chance to be fooled, and only the evidence rule stays under 5% however long you watch."
      >
        <Table label="Coins that pass at least once">
          <thead>
            <tr>
              <Th>Rule</Th>
              <Th figure>Of {formatCount(COINS)} coins</Th>
              <Th figure>Exact chance</Th>
            </tr>
          </thead>
          <tbody>
            {SERIES.map(({ label }, index) => (
              <tr key={label}>
                <Td>{label}</Td>
                <Td figure>{counts[index]}</Td>
                <Td figure>{finals[index]}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </>
  );
}
