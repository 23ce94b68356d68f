// For writes about money, where an answer that is no refusal is not yet a yes.
import { z } from 'zod';
import { isRecord } from './answers';

const UNCONFIRMED = Symbol('unconfirmed');

/** An answer may have no `status`, as the reference's have none. One that has must say `success`. */
export const successOnly = z
  .unknown()
  .optional()
  .transform((answer): typeof UNCONFIRMED | null => {
    const status = isRecord(answer) ? (answer.status ?? true) : true;
    const succeeded =
      status === true || status === 200 || (typeof status === 'string' && /^success$/i.test(status));
    return succeeded ? null : UNCONFIRMED;
  });

/** The write path settles such a write by its read-back, like one whose answer was lost. */
export const isUnconfirmed = (data: unknown): boolean => data === UNCONFIRMED;
