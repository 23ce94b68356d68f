import type { OrderStep } from '../api/operation';
import type { QueueableName } from '../api/registry';
import type { Instant } from '../domain/dates';
import type { FileKind } from '../domain/file-rules';

/** `failed` and `unknown` wait for the user, and hold back the later entries of their order. */
export type OutboxState = 'waiting' | 'sending' | 'failed' | 'unknown';

export interface OutboxEntry {
  id: number;
  orderId: string;
  orderNo: string;
  operation: QueueableName;
  step: OrderStep;
  input: unknown;
  files: { handle: string; name: string; kind: FileKind; size: number }[];
  state: OutboxState;
  /** It has been handed to the write path, so the backend may have it. */
  attempted: boolean;
  /** Why it has not gone. */
  message: string | null;
  queuedAt: Instant;
  /** When a waiting entry is next tried unasked. */
  retryAt: Instant | null;
  /** The backend has asked for nothing to be sent until then, and even the user cannot send it sooner. */
  notBefore: Instant | null;
}
