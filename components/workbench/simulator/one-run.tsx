import { useMemo, type ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import type { SimulatorParams } from './simulator-params';
import { formatProbability, plural } from '@/lib/domain/wording/format';
import { seededRandom } from '@/lib/stats/random';
import { runningWins } from '@/lib/stats/simulation';
import { Answer } from '../tool-parts';
import { momentOf } from './moment';
import { PlayControls } from './play-controls';
import { EdgePath, Posteriors } from './run-charts';
import { usePlayback } from './use-playback';

const MOST_DRAWN = 1000;

interface OneRunProps {
  hitRate: number;
  seed: number;
  trades: number;
  params: Pick<SimulatorParams, 'at' | 'speed'>;
  onChange: (changed: Partial<SimulatorParams>) => void;
}

export function OneRun({ hitRate, seed, trades, params, onChange }: OneRunProps): ReactElement {
  const run = useMemo(() => runningWins(hitRate, trades, seededRandom(seed)), [hitRate, trades, seed]);
  const path = useMemo(() => {
    const stride = Math.ceil(trades / MOST_DRAWN);
    return [...run.keys()].filter((at) => at % stride === 0).map((at) => momentOf(run, at));
  }, [run, trades]);
  const playback = usePlayback({
    pausedAt: params.at,
    trades,
    tradesPerSecond: Number(params.speed),
    onPause: (at) => onChange({ at }),
  });
  const now = momentOf(run, playback.at);
  return (
    <Card>
      <PlayControls playback={playback} trades={trades} speed={params.speed} onSpeed={(speed) => onChange({ speed })} />
      {/* Room for the longest sentence, so that the charts stay still as it changes. */}
      <div className="mt-3 mb-4 min-h-24 sm:min-h-12">
        <Answer quiet={playback.playing}>
          {now.at === 0 ? 'Before any trade' : `After ${plural(now.wins, 'win')} in ${plural(now.at, 'trade')}`}, the
          chance of an edge is <strong>{formatProbability(now.sceptical.pEdge)}</strong> under the sceptical prior and{' '}
          <strong>{formatProbability(now.flat.pEdge)}</strong> under the flat one.
        </Answer>
      </div>
      <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
        <Posteriors now={now} end={path.at(-1) ?? now} hitRate={hitRate} />
        <EdgePath now={now} before={path.filter(({ at }) => at < now.at)} trades={trades} />
      </div>
    </Card>
  );
}
