'use client';
import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import { TONES } from '@/components/ui/tones';
import { whyHeld } from './outbox-wording';
import { isRefused, type WaitingTrade } from './waiting-trade';

interface HeldTradeProps {
  trade: WaitingTrade;
  onSend: () => void;
  onEdit: () => void;
  onDiscard: () => void;
  onKeep: () => void;
}

/** A trade that waits for its person, with what they can do about it. */
export function HeldTrade({ trade, onSend, onEdit, onDiscard, onKeep }: HeldTradeProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const refused = isRefused(trade);
  const { symbol, positionId } = trade.body;
  const question = refused ? 'Discard it?' : 'Discard it? If it did reach the desk, it stays logged there.';

  function keep(): void {
    setAsking(false);
    onKeep();
  }

  return (
    <li className={clsx('flex flex-col gap-1 rounded-md px-3 py-2 wrap-anywhere', TONES[refused ? 'loss' : 'caution'])}>
      <p className="font-medium">
        {refused ? 'Not logged' : 'Not confirmed'}: {trade.description}.
      </p>
      <p className="text-[13px]">
        Typed <Time at={trade.typedAt} />
        {symbol && `, ${symbol}`}
        {positionId && `, position ${positionId}`}. {isAsking ? <strong>{question}</strong> : whyHeld(trade)}
      </p>
      {isAsking ? (
        <div key="asking" className="flex gap-2 text-ink">
          <Button size="small" autoFocus onClick={keep}>
            Keep
          </Button>
          <Button size="small" tone="danger" onClick={onDiscard}>
            Yes, discard
          </Button>
        </div>
      ) : (
        <div className="flex gap-2 text-ink">
          <Button size="small" onClick={refused ? onEdit : onSend}>
            {refused ? 'Edit' : 'Send again'}
          </Button>
          <Button size="small" onClick={() => setAsking(true)}>
            Discard
          </Button>
        </div>
      )}
    </li>
  );
}
