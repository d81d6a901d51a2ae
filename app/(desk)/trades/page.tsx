import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { TradesScreen } from '@/components/trades/trades-screen';

export const metadata: Metadata = { title: 'Trades' };

/** Nothing is read ahead, since the page would then wait for a long search before showing its filters. */
export default function TradesPage(): ReactElement {
  return <TradesScreen />;
}
