import type { Look } from './series';
import { SHADE_OPACITY } from './series';

const TEXT = { fill: 'var(--color-muted)', fontSize: 12 };

export const CHART = {
  responsive: true,
  width: '100%',
  height: '100%',
  margin: { top: 18, right: 16, bottom: 0, left: 0 },
  // The frame presents the chart as one image with a description, so nothing inside may take focus.
  accessibilityLayer: false,
} as const;

export const GRID = { vertical: false, stroke: 'var(--color-line)' } as const;
export const X_AXIS = { type: 'number', tick: TEXT, stroke: 'var(--color-edge)', height: 24, minTickGap: 16 } as const;
export const Y_AXIS = { type: 'number', tick: TEXT, axisLine: false, tickLine: false, width: 52 } as const;
export const TOOLTIP = { isAnimationActive: false, cursor: { stroke: 'var(--color-edge)' } } as const;
export const REFERENCE = { stroke: 'var(--color-muted)' } as const;
export const REFERENCE_LABEL = TEXT;

const STILL = { isAnimationActive: false, dot: false, activeDot: false } as const;
export const AREA = { ...STILL, stroke: 'none', fillOpacity: SHADE_OPACITY } as const;
export const LINE = { ...STILL, strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

export function strokeOf({ colour, width, dash }: Look): {
  stroke: string;
  strokeWidth: number;
  strokeDasharray?: string;
} {
  return { stroke: colour, strokeWidth: width, strokeDasharray: dash };
}
