/** How a line is drawn. Two lines in one chart must differ in more than colour. */
export interface Look {
  colour: string;
  width: number;
  dash?: string;
}

export const LOOKS = {
  main: { colour: 'var(--color-accent)', width: 2 },
  second: { colour: 'var(--color-ink)', width: 1.5, dash: '6 4' },
  faintMain: { colour: 'var(--color-accent)', width: 1.5, dash: '1 4' },
  faintSecond: { colour: 'var(--color-edge)', width: 1.25, dash: '8 3 1 3' },
  mark: { colour: 'var(--color-caution)', width: 1.5, dash: '3 3' },
} as const satisfies Record<string, Look>;

export interface Series {
  label: string;
  look: Look;
}

/** A shaded range, in the colour of the line that it belongs to. */
export interface Shade {
  label: string;
  colour: string;
}

export const SHADE_OPACITY = 0.16;
