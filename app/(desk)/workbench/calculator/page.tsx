import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { CalculatorScreen } from '@/components/workbench/calculator/calculator-screen';

export const metadata: Metadata = { title: 'Calculator' };

export default function CalculatorPage(): ReactElement {
  return <CalculatorScreen />;
}
