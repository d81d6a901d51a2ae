export const ERROR_CODES = [
  'invalid',
  'unauthenticated',
  'forbidden',
  'not_found',
  'wrong_method',
  'conflict',
  'too_large',
  'rate_limited',
  'unavailable',
  'internal',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

interface ErrorDetails {
  /** The input at fault, by its name in the API. */
  field?: string;
  retryAfterSeconds?: number;
  /** What a screen needs to help the user put it right. */
  details?: unknown;
  cause?: unknown;
}

/** A failure that the user can act on. Its message is shown to them as it stands. */
export class DeskError extends Error {
  override readonly name = 'DeskError';
  readonly code: ErrorCode;
  readonly field: string | undefined;
  readonly retryAfterSeconds: number | undefined;
  readonly details: unknown;

  constructor(code: ErrorCode, message: string, { field, retryAfterSeconds, details, cause }: ErrorDetails = {}) {
    super(message, { cause });
    this.code = code;
    this.field = field;
    this.details = details;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** By name, not `instanceof`: the server and the pages are bundled apart, each with its own class. */
export function isDeskError(error: unknown): error is DeskError {
  return error instanceof Error && error.name === 'DeskError';
}

export function invalid(field: string, problem: string, details?: unknown): DeskError {
  return new DeskError('invalid', `${field}: ${problem}`, { field, details });
}

/** The message without the field's name in front, for where the field goes by another name. */
export function problemOf({ message, field }: Pick<DeskError, 'message' | 'field'>): string {
  return field !== undefined && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
}

/** No refusal: the request may succeed if it is sent again, and a write may already have been stored. */
export function isServerFailure(error: unknown): boolean {
  return isDeskError(error) && (error.code === 'unavailable' || error.code === 'internal');
}
