import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AccessFrame } from '@/components/access/access-frame';
import { WelcomeScreen } from '@/components/access/welcome-screen';

export const metadata: Metadata = { title: 'Welcome' };

export default function WelcomePage(): ReactElement {
  return (
    <AccessFrame>
      <WelcomeScreen />
    </AccessFrame>
  );
}
