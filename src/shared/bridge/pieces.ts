// What channels are built from.
import { z } from 'zod';
import { PART_NAMES } from '../domain/books/periods';

interface Channel<Input extends z.ZodType = z.ZodType, Answer = unknown> {
  input: Input;
  /** Never set: it only carries the type, since main's answers need no parsing. */
  answer?: () => Answer;
}

/** Declares a channel, which answers nothing unless `answers` says what. */
export function channel<Input extends z.ZodType>(
  input: Input,
): Channel<Input, void> & { answers: <Answer>() => Channel<Input, Answer> } {
  return { input, answers: () => ({ input }) };
}

export type AnswerOf<Declared extends Channel> = ReturnType<NonNullable<Declared['answer']>>;

export type Handlers<Channels extends Record<string, Channel>> = {
  [Name in keyof Channels]: (
    input: z.output<Channels[Name]['input']>,
  ) => AnswerOf<Channels[Name]> | Promise<AnswerOf<Channels[Name]>>;
};

export const name = z.string().min(1).max(300);
export const none = z.object({});
export const ofServer = z.object({ serverId: name });
export const ofAccount = z.object({ accountId: name });
/** A school's records need no sign-in, so any account may name one by its NPSN. Without that, its own is meant. */
export const ofSchool = ofAccount.extend({ school: name.optional() });
/** Without a `serverId`, the account's own server is meant. */
export const anOrder = z.object({ orderNo: name, orderId: name.optional(), serverId: name.optional() });
export const ofOrder = ofSchool.extend(anOrder.shape);
export const byTask = z.object({ taskId: z.uuid() });
/** Work that reports its progress under this id, and answers null once it is cancelled. */
export const task = ofAccount.extend(byTask.shape);

export const voucherRef = z.object({ month: z.string().regex(/^\d{4}-\d\d$/), no: name, source: name });

export const period = z.object({
  year: z.string().regex(/^\d{4}$/),
  month: z
    .string()
    .regex(/^\d\d$/)
    .nullable(),
  part: z.enum(PART_NAMES).optional(),
  funding: name.nullable(),
});

/** A bare name, so that it cannot point outside the folder of the assets' photos. */
export const photoName = z.string().regex(/^[\da-f]+\.(jpg|png)$/);
