import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AccessFrame } from '@/components/access/access-frame';
import { WelcomeForm } from '@/components/access/welcome-form';
import type { PageProps } from '@/lib/http/page';
import { findInvitation } from '@/lib/services/access/password-links';

export const metadata: Metadata = { title: 'Welcome' };

export default async function WelcomePage({ searchParams }: PageProps): Promise<ReactElement> {
  const token = String((await searchParams).token ?? '');
  return (
    <AccessFrame>
      <WelcomeForm token={token} invitation={await findInvitation(token)} />
    </AccessFrame>
  );
}
