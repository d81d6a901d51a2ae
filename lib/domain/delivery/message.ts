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
  /** `strategy` is the name of the one strategy that it is about, if there is one. */
  data: Record<string, unknown>;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Email {
  subject: string;
  text: string;
  html: string;
}
