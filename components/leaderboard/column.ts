import type { ReactNode } from 'react';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import type { View } from './view';

export type Sorting = Pick<View, 'sort'> & Partial<Pick<View, 'prior'>>;

export interface Column {
  heading: string;
  /** A second line for the heading. */
  detail?: string;
  headingClass?: string;
  figure?: boolean;
  /** Carries the shared axis under its heading. */
  onAxis?: boolean;
  /** On a narrow screen a row's cells wrap on to several lines, and this sizes and orders the cell. */
  className: string;
  /** What the cell is called there, where the headings are out of sight. */
  caption?: string;
  isShown?: (view: View) => boolean;
  /** What a click on its heading asks for. */
  sorting?: Sorting;
  /** Null is shown as a dash. */
  cell: (row: LeaderboardRow, view: View) => ReactNode;
}

export function isSortedBy({ sorting }: Column, { sort, prior }: View): boolean {
  return sorting?.sort === sort && (sorting.prior ?? prior) === prior;
}
