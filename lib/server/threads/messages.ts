import type { MessagePort } from 'node:worker_threads';
import type { DeskError } from '../../domain/errors';

export interface JobRequest {
  name: string;
  input: unknown;
  progress: MessagePort;
  /** Shared memory, since a busy thread reads no messages. Its one cell becomes 1. */
  cancelled: Int32Array;
}

/** A DeskError travels as its fields, which an Error would lose on the way between threads. */
export type JobAnswer = { result: unknown } | { refusal: Omit<DeskError, 'name'> };
