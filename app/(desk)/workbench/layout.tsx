import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page-header';
import { SubNav } from '@/components/ui/sub-nav';

const TOOLS = [
  { label: 'Screening', href: '/workbench' },
  { label: 'Simulator', href: '/workbench/simulator' },
  { label: 'Calculator', href: '/workbench/calculator' },
  { label: 'Co-movement', href: '/workbench/co-movement' },
];

export default function WorkbenchLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <PageHeader title="Workbench" description="Try the reasoning on any figures. Nothing here changes the ledger." />
      <SubNav label="Workbench" sections={TOOLS} />
      {children}
    </>
  );
}
