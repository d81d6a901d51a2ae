'use client';
import { useState, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Td } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useWrite } from '@/lib/client/api/use-api';
import type { TokenView } from '@/lib/contracts/people';
import { reachInWords } from './token-reach';

export function TokenRow({ token, showOwner }: { token: TokenView; showOwner: boolean }): ReactElement {
  const [revoking, setRevoking] = useState(false);
  return (
    <tr>
      <Td className="wrap-anywhere">
        <div className="font-medium">{token.name}</div>
        <div className="text-[13px] text-muted">
          Ends in <code>{token.ending}</code> ·{' '}
          <span title={token.writesTo?.map(({ name }) => name).join(', ')}>{reachInWords(token)}</span>
        </div>
      </Td>
      {showOwner && <Td className="wrap-anywhere">{token.owner}</Td>}
      <Td className="max-sm:hidden">
        <Time at={token.createdAt} dateOnly />
      </Td>
      <Td className="text-right">
        {token.revokedAt ? (
          <Badge>
            Revoked{' '}
            <span className="max-sm:hidden">
              <Time at={token.revokedAt} dateOnly />
            </span>
          </Badge>
        ) : (
          <Button size="small" aria-label={`Revoke ${token.name}`} onClick={() => setRevoking(true)}>
            Revoke
          </Button>
        )}
        {revoking && <RevokeDialog token={token} onClose={() => setRevoking(false)} />}
      </Td>
    </tr>
  );
}

function RevokeDialog({ token, onClose }: { token: TokenView; onClose: () => void }): ReactElement {
  const revoke = useWrite('DELETE /api/v1/tokens/{id}');
  return (
    <FormDialog
      title={`Revoke ${token.name}?`}
      description="Anything that uses it is refused from now on, and this cannot be undone. Trades that it logged stay."
      onClose={onClose}
      submitLabel="Revoke token"
      danger
      pending={revoke.isPending}
      error={revoke.error}
      onSubmit={() => revoke.mutate({ params: { id: token.id } }, { onSuccess: onClose })}
    />
  );
}
