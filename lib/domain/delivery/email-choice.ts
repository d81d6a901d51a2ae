import { ALERT_TYPES, type AlertType } from '../alerts/alert-types';
import type { Notice } from './message';

export const ALERT_REACHES = ['all', 'own'] as const;
export const DIGEST_RHYTHMS = ['off', 'daily', 'weekly'] as const;

export interface EmailChoice {
  alerts: AlertType[];
  /** Whose strategies the alerts are about. */
  strategies: (typeof ALERT_REACHES)[number];
  digest: (typeof DIGEST_RHYTHMS)[number];
}

/** Until a person chooses: heads get every alert, and nobody gets a digest. */
export function defaultChoice(role: string): EmailChoice {
  return {
    alerts: role === 'head' ? [...ALERT_TYPES] : [],
    strategies: role === 'trader' ? 'own' : 'all',
    digest: 'off',
  };
}

/** A summary may stand for any kind of alert about any strategy, so it goes to whoever gets alerts at all. */
export function wantsAlert({ alerts, strategies }: EmailChoice, { type, data }: Notice, isOwn: boolean): boolean {
  if (data.summarises) return alerts.length > 0;
  return alerts.some((wanted) => wanted === type) && (strategies === 'all' || isOwn);
}
