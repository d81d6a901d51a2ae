import { useState } from 'react';

export interface Cursors {
  /** Undefined on the first page. */
  current: string | undefined;
  page: number;
  forward: (cursor: string) => void;
  back: () => void;
}

/** The way back through a paged list. A cursor means nothing in another list, so a new `list` starts again. */
export function useCursors(list: string): Cursors {
  const [walk, setWalk] = useState({ list, trail: [] as string[] });
  if (walk.list !== list) setWalk({ list, trail: [] });
  const { trail } = walk;
  return {
    current: trail.at(-1),
    page: trail.length + 1,
    forward: (cursor) => setWalk({ list, trail: [...trail, cursor] }),
    back: () => setWalk({ list, trail: trail.slice(0, -1) }),
  };
}
