'use client';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Empty, Loaded } from '@/components/ui/states';
import { Table, Th } from '@/components/ui/table';
import { urlOf } from '@/lib/client/api/api';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { TokenView } from '@/lib/contracts/people';
import { NewTokenDialog } from './new-token-dialog';
import { TokenRow } from './token-row';

export function Tokens(): ReactElement {
  const seesEveryones = useSession().user.role === 'head';
  const list = useRead('GET /api/v1/tokens', {});
  const [creating, setCreating] = useState(false);
  return (
    <Card
      flush
      title="API tokens"
      description={
        <>
          A token lets a script act as its owner. {seesEveryones && "As a desk head you see everyone's. "}
          The{' '}
          <a className="link" href={urlOf('GET /api/v1/openapi.json', {})}>
            OpenAPI document
          </a>{' '}
          lists every route.
        </>
      }
      actions={
        <Button onClick={() => setCreating(true)}>
          <Plus />
          New token
        </Button>
      }
    >
      <Loaded query={list}>{({ tokens }) => <TokenTable tokens={tokens} showOwner={seesEveryones} />}</Loaded>
      {creating && <NewTokenDialog onClose={() => setCreating(false)} />}
    </Card>
  );
}

function TokenTable({ tokens, showOwner }: { tokens: TokenView[]; showOwner: boolean }): ReactElement {
  if (tokens.length === 0) {
    return (
      <Empty title="No tokens yet">
        Create one for each script, so that you can revoke it without stopping the others.
      </Empty>
    );
  }
  return (
    <Table label="API tokens">
      <thead>
        <tr>
          <Th>Token</Th>
          {showOwner && <Th>Owner</Th>}
          <Th className="max-sm:hidden">Created</Th>
          <Th>
            <span className="sr-only">Revocation</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {tokens.map((token) => (
          <TokenRow key={token.id} token={token} showOwner={showOwner} />
        ))}
      </tbody>
    </Table>
  );
}
