export const TONES = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-accent-wash text-accent',
  gain: 'bg-gain-wash text-gain',
  loss: 'bg-loss-wash text-loss',
  caution: 'bg-caution-wash text-caution',
};
export type Tone = keyof typeof TONES;
