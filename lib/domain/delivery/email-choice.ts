import { ALERT_TYPES, type AlertType } from '../alerts/alert-types';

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

/** A summary of several alerts has a type of its own, and goes to whoever gets any. */
export function wantsAlert({ alerts, strategies }: EmailChoice, type: string, isOwn: boolean): boolean {
  const kind = ALERT_TYPES.find((known) => known === type);
  return (kind ? alerts.includes(kind) : alerts.length > 0) && (strategies === 'all' || isOwn);
}
