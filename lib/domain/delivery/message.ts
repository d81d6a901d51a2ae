export const DELIVERY_CHANNELS = ['webhook', 'email'] as const;
export type DeliveryChannel = (typeof DELIVERY_CHANNELS)[number];

/** The one receiver that is not a person's id. */
export const WEBHOOK = 'webhook';

export const TEST_TYPE = 'test';

/** An alert, a summary of several, or a test. */
export interface Notice {
  /** Its id on every try. Letters, digits, `_` and `-`. */
  uid: string;
  type: string;
  /** Plain text, with nothing escaped. */
  text: string;
  /** `strategy` is the name of the strategy that it is about. A summary has `summarises`, its number of alerts. */
  data: Record<string, unknown>;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Email {
  subject: string;
  text: string;
  html: string;
}
