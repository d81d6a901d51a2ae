import { useEffect, useEffectEvent, useState } from 'react';

const FRAME_MS = 40;
/** A hidden tab's timers are slowed, and the run should wait rather than leap. */
const LONGEST_FRAME_MS = 250;

interface Run {
  pausedAt: number;
  trades: number;
  tradesPerSecond: number;
  onPause: (at: number) => void;
}

export interface Playback {
  at: number;
  playing: boolean;
  play: () => void;
  pauseAt: (at: number) => void;
}

/** A run advances by the clock, so a slow machine drops frames and keeps the pace. */
export function usePlayback({ pausedAt, trades, tradesPerSecond, onPause }: Run): Playback {
  const [progress, setProgress] = useState<number | null>(null);
  const playing = progress !== null;
  const at = Math.min(Math.max(Math.floor(progress ?? pausedAt), 0), trades);

  function pauseAt(trade: number): void {
    setProgress(null);
    onPause(Math.min(trade, trades));
  }

  function play(): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) pauseAt(trades);
    else setProgress(at < trades ? at : 0);
  }

  const advance = useEffectEvent((elapsedMs: number): void => {
    if (at >= trades) pauseAt(trades);
    else setProgress((before) => (before === null ? null : before + (tradesPerSecond * elapsedMs) / 1000));
  });

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      advance(Math.min(now - last, LONGEST_FRAME_MS));
      last = now;
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [playing]);

  return { at, playing, play, pauseAt };
}
