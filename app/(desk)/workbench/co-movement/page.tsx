import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ComovementScreen } from '@/components/co-movement/comovement-screen';

export const metadata: Metadata = { title: 'Co-movement' };

export default function ComovementPage(): ReactElement {
  return <ComovementScreen />;
}
