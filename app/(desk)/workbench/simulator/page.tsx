import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SimulatorScreen } from '@/components/workbench/simulator/simulator-screen';

export const metadata: Metadata = { title: 'Simulator' };

export default function SimulatorPage(): ReactElement {
  return <SimulatorScreen />;
}
