'use client';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useSyncExternalStore, type ReactElement } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Loaded } from '@/components/ui/states';
import { api } from '@/lib/client/api/api';
import type { Invitation } from '@/lib/contracts/people';
import type { DeskError } from '@/lib/domain/errors';
import { AccessCard } from './access-card';
import { LinkAdvice } from './link-advice';
import { WelcomeForm } from './welcome-form';

/** Pasting another link over this one changes only the fragment, and loads nothing. */
function onNewFragment(notify: () => void): () => void {
  window.addEventListener('hashchange', notify);
  return () => window.removeEventListener('hashchange', notify);
}

/** The first release put it in the query, and a link made just before an upgrade must still work. */
function tokenInAddress(): string {
  return new URLSearchParams(location.hash.slice(1) || location.search).get('token') ?? '';
}

export function WelcomeScreen(): ReactElement {
  const token = useSyncExternalStore(onNewFragment, tokenInAddress, () => undefined);
  const invitation = useQuery<Invitation, DeskError>({
    queryKey: ['invitation', token],
    queryFn: () => api('POST /api/v1/session/invitation', { body: { token: token ?? '' } }),
    enabled: token !== undefined,
    // Asking again once the password is set would call the link spent, just as the desk opens.
    staleTime: 'static',
  });
  if (invitation.error?.code === 'not_found' || invitation.error?.field === 'token') return <SpentLink />;
  return (
    <Loaded query={invitation}>{(found) => <WelcomeForm key={token} token={token ?? ''} invitation={found} />}</Loaded>
  );
}

function SpentLink(): ReactElement {
  return (
    <AccessCard title="This link no longer works" description="It has been used already, or it has expired.">
      <p className="leading-relaxed">
        <LinkAdvice /> If the desk has no head yet, restart Edgebook and it prints a new link.
      </p>
      <Link href="/sign-in" className={buttonClass()}>
        Go to sign in
      </Link>
    </AccessCard>
  );
}
