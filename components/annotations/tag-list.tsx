import type { ReactElement } from 'react';

export function TagList({ tags }: { tags: readonly string[] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <ul aria-label="Tags" className="inline-flex max-w-full flex-wrap gap-1 align-middle">
      {tags.map((tag) => (
        <li key={tag} title={tag} className="max-w-48 truncate rounded border border-line bg-sunken px-1.5 text-xs/5">
          {tag}
        </li>
      ))}
    </ul>
  );
}
