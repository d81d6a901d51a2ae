import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Menu } from './menu';

export function DownloadMenu({ items }: { items: readonly { label: string; download: string }[] }): ReactElement {
  return (
    <Menu
      label="Export"
      look={{ tone: 'plain' }}
      trigger={
        <>
          <Download /> Export
        </>
      }
      items={items}
      note="Settings, such as owner, break-even and scratch band, are not in a CSV of trades, and nor is history. A backup has both."
    />
  );
}
