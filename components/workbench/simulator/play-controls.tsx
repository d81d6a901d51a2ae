import { Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Segmented } from '@/components/ui/segmented';
import { SPEEDS, type SimulatorParams } from './simulator-params';
import type { Playback } from './use-playback';

interface PlayControlsProps {
  playback: Playback;
  trades: number;
  speed: SimulatorParams['speed'];
  onSpeed: (speed: SimulatorParams['speed']) => void;
}

export function PlayControls({ playback, trades, speed, onSpeed }: PlayControlsProps): ReactElement {
  const { at, playing, play, pauseAt } = playback;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button repeatable tone="primary" className="w-24" onClick={playing ? () => pauseAt(at) : play}>
        {playing ? <Pause /> : <Play />} {playing ? 'Pause' : 'Play'}
      </Button>
      <Button repeatable onClick={() => pauseAt(at + 1)}>
        <StepForward /> Step
      </Button>
      <Button className="mr-auto" onClick={() => pauseAt(0)}>
        <RotateCcw /> Reset
      </Button>
      <Segmented
        label="Trades a second"
        value={speed}
        options={SPEEDS.map((value) => ({ value, label: value }))}
        onChange={onSpeed}
      />
      <input
        type="range"
        aria-label="Trades so far"
        max={trades}
        value={at}
        onChange={(event) => pauseAt(event.target.valueAsNumber)}
        className="h-6 w-full accent-accent"
      />
    </div>
  );
}
