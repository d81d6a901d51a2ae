/** What a list does with archived strategies. */
export const ARCHIVE_VIEWS = ['exclude', 'include', 'only'] as const;
export type ArchiveView = (typeof ARCHIVE_VIEWS)[number];

export function isListed({ archived }: { archived: boolean }, view: ArchiveView): boolean {
  return view === 'include' || archived === (view === 'only');
}
