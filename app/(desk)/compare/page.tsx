import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { CompareScreen } from '@/components/compare/compare-screen';

export const metadata: Metadata = { title: 'Compare' };

export default function ComparePage(): ReactElement {
  return <CompareScreen />;
}
