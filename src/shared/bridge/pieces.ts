// What the channels' inputs are built from.
import { z } from 'zod';

export const name = z.string().min(1).max(300);
export const none = z.object({});
export const ofAccount = z.object({ accountId: name });
/** Without a `serverId`, the account's own server is meant. */
export const anOrder = z.object({ orderNo: name, orderId: name.optional(), serverId: name.optional() });
export const ofOrder = ofAccount.extend(anOrder.shape);
export const byTask = z.object({ taskId: z.uuid() });
/** Work that reports its progress under this id, and answers null once it is cancelled. */
export const task = ofAccount.extend(byTask.shape);

export const period = z.object({
  year: z.string().regex(/^\d{4}$/),
  month: z
    .string()
    .regex(/^\d\d$/)
    .nullable(),
  funding: name.nullable(),
});
