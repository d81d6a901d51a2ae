import { useState, type PointerEvent, type ReactElement } from 'react';
import { Plot, type Dot } from '@/components/charts/plot';
import { LOOKS } from '@/components/charts/series';
import { formatSetRate } from '@/lib/domain/wording/format';
import type { CurvePoint } from '@/lib/stats/grid';
import { fitted, pointAt, TOP, withStroke } from './sketch';

interface SketchPadProps {
  points: readonly CurvePoint[];
  /** Called when the pointer lifts. */
  onDraw: (points: readonly CurvePoint[]) => void;
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): CurvePoint {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  return pointAt((clientX - left) / width, (bottom - clientY) / height);
}

export function SketchPad({ points, onDraw }: SketchPadProps): ReactElement {
  const [drawing, setDrawing] = useState<{ points: readonly CurvePoint[]; last: CurvePoint } | null>(null);
  const dots = (drawing?.points ?? fitted(points)).map(({ rate, density }): Dot => [rate, density]);

  function start(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const last = pointOf(event);
    setDrawing({ points: withStroke(fitted(points), last, last), last });
  }

  function extend(event: PointerEvent): void {
    if (!drawing || !event.isPrimary) return;
    const last = pointOf(event);
    setDrawing((before) => before && { points: withStroke(before.points, before.last, last), last });
  }

  function finish(event: PointerEvent): void {
    if (!drawing || !event.isPrimary) return;
    onDraw(withStroke(drawing.points, drawing.last, pointOf(event)));
    setDrawing(null);
  }

  return (
    <div className="h-44 rounded-md border border-edge/70 select-none">
      <Plot
        x={{ domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: formatSetRate }}
        y={{ domain: [0, TOP] }}
        lines={[{ look: LOOKS.main, dots }]}
        shaded={dots}
      >
        <div
          role="img"
          aria-label="Drawing pad for the prior. Its points can also be typed below"
          className="absolute inset-0 cursor-crosshair touch-none"
          onPointerDown={start}
          onPointerMove={extend}
          onPointerUp={finish}
          onPointerCancel={() => setDrawing(null)}
        />
      </Plot>
    </div>
  );
}
