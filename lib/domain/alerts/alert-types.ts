export const ALERT_TYPES = [
  'verdict-changed',
  'outsized-loss',
  'worse-than-declared',
  'past-drawdown-limit',
  'traded-while-stopped',
  'decaying',
  'gone-quiet',
  'loss-turned-win',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export const ALERT_LABELS: Record<AlertType, string> = {
  'verdict-changed': 'Verdict changed',
  'outsized-loss': 'Outsized loss',
  'worse-than-declared': 'Worse day than declared',
  'past-drawdown-limit': 'Past its drawdown limit',
  'traded-while-stopped': 'Traded while stopped',
  decaying: 'Decaying',
  'gone-quiet': 'Gone quiet',
  'loss-turned-win': 'Loss turned into a win',
};
