import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AccessFrame } from '@/components/access/access-frame';
import { SignInForm } from '@/components/access/sign-in-form';
import { localPath } from '@/lib/http/local-path';
import type { PageProps } from '@/lib/http/page';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactElement> {
  return (
    <AccessFrame>
      <SignInForm next={localPath(String((await searchParams).next ?? '/'))} />
    </AccessFrame>
  );
}
