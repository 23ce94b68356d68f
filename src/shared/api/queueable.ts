// Writes that may wait in the outbox until the backend can be reached.
import type { z } from 'zod';
import type { Attachment, OrderStep, Reader, WriteOperation } from './operation';
import type { Order } from './shapes/order';

interface Queueing<Input> {
  step: OrderStep;
  /** What the step changes in the order besides its status, so that a screen can offer the next step. */
  preview?(order: Order, input: Input): Partial<Order>;
  /** The result is the same whoever takes the step, so finding it taken counts as having sent it. */
  isSameByAnyone?: boolean;
  /** Brings the input up to date just before the first attempt. */
  refresh?(input: Input, read: Reader): Promise<Input>;
}

type OnOrder = z.ZodType<{ orderId: string }>;
export type QueueableWrite<
  Input extends OnOrder = OnOrder,
  Output extends z.ZodType = z.ZodType,
> = WriteOperation<Input, Output> & Queueing<z.output<Input>>;

export function queueable<Input extends OnOrder, Output extends z.ZodType>(
  declaration: Omit<QueueableWrite<Input, Output>, 'kind'>,
): QueueableWrite<Input, Output> {
  return { kind: 'write', ...declaration };
}

/** A reply to a complaint that is itself still waiting. It gets the real id when it is sent. */
export const UNSENT_COMPLAINT = 'unsent';

const HELD = 'held:';

/** A BAST's photo, which is a file of this PC's while the BAST is unsent. */
export function photoOf(image: string): Attachment {
  return image.startsWith(HELD) ? { handle: image.slice(HELD.length) } : { resource: image };
}

/** The reverse of `photoOf`. */
export const imageOf = (photo: Attachment): string =>
  'handle' in photo ? HELD + photo.handle : photo.resource;
