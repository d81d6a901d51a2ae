'use client';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { urlOf } from '@/lib/client/api/api';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { CopyField } from './copy-field';
import { TokenLimitField, type TokenLimit } from './token-limit-field';

/** It only reads, so that trying it out cannot put a made-up trade in the ledger. */
function curlExample(token: string): string {
  return `curl -H "Authorization: Bearer ${token}" ${window.location.origin}${urlOf('GET /api/v1/leaderboard', { query: {} })}`;
}

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const create = useWrite('POST /api/v1/tokens');
  const mayWrite = can(useSession().user, 'writeTrades');
  const [limit, setLimit] = useState<TokenLimit>({ reach: 'full', strategies: [] });
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const lacksStrategy = limit.reach === 'strategies' && limit.strategies.length === 0;

  function submit(data: FormData): void {
    setWasSubmitted(lacksStrategy);
    const writesTo = { full: null, strategies: limit.strategies.map(({ name }) => name), read: [] }[limit.reach];
    if (!lacksStrategy) create.mutate({ body: { name: textIn(data, 'name'), writesTo } });
  }

  if (create.data) {
    const { token } = create.data;
    return (
      <Dialog
        wide
        title="Copy your token now"
        description="It is not shown again. If you lose it, revoke it and create another."
        onClose={onClose}
      >
        <div className="flex flex-col gap-3">
          <CopyField label="Token" value={token} autoFocus />
          <figure className="flex flex-col gap-1">
            <figcaption className="text-[13px] font-medium">Try it: read the leaderboard</figcaption>
            <pre className="rounded-md bg-sunken p-3 text-xs leading-relaxed whitespace-pre-wrap wrap-anywhere select-all">
              {curlExample(token)}
            </pre>
          </figure>
          <Button tone="primary" className="self-end" onClick={onClose}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="New API token" description="A script that holds it acts in your name." onClose={onClose}>
      <Form
        submitLabel="Create token"
        pending={create.isPending}
        error={create.error}
        fields={['name', 'writesTo']}
        onSubmit={submit}
        onCancel={onClose}
      >
        <TextField
          label="Name"
          name="name"
          autoComplete="off"
          required
          hint="Say what will use it, such as “End-of-day upload”."
        />
        {mayWrite && (
          <TokenLimitField
            value={limit}
            onChange={setLimit}
            error={
              wasSubmitted && lacksStrategy ? 'Choose at least one strategy' : fieldError(create.error, 'writesTo')
            }
          />
        )}
      </Form>
    </Dialog>
  );
}
