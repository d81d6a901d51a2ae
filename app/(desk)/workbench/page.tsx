import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ScreeningScreen } from '@/components/workbench/screening/screening-screen';

export const metadata: Metadata = { title: 'Screening' };

export default function ScreeningPage(): ReactElement {
  return <ScreeningScreen />;
}
