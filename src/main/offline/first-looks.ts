import type { Comparison, WriteOperation } from '@/shared/api/operation';
import { FailureError } from '@/shared/bridge/results';
import type { Caller } from '../accounts/accounts';
import { concernsEveryRoute } from '../backend/client';

/** Later on, a change may be someone else's, and the same write a new deed rather than a retry. */
const TRUSTED_MS = 10 * 60_000;

interface Looker {
  caller: Caller;
  name: string;
  operation: WriteOperation;
}

const keyOf = ({ caller, name }: Looker, input: unknown): string => JSON.stringify([caller.id, name, input]);

/** What the backend showed just before each recent write that has a `lookFirst`. A restart forgets it. */
export class FirstLooks {
  private readonly looks = new Map<string, { takenAt: number; compare: Comparison }>();

  /** Throws when the write itself could not get through either. After any other failure it goes without a look. */
  async take(write: Looker, input: unknown): Promise<void> {
    if (!write.operation.lookFirst) return;
    this.dropOld();
    try {
      const compare = await write.operation.lookFirst(input, write.caller.client.read);
      this.looks.set(keyOf(write, input), { takenAt: Date.now(), compare });
    } catch (error) {
      if (!(error instanceof FailureError) || concernsEveryRoute(error.failure)) throw error;
      this.looks.delete(keyOf(write, input));
    }
  }

  /** Null when there is no look to compare with. */
  compare(write: Looker, input: unknown): Promise<boolean> | null {
    this.dropOld();
    return this.looks.get(keyOf(write, input))?.compare(write.caller.client.read) ?? null;
  }

  private dropOld(): void {
    for (const [key, { takenAt }] of this.looks)
      if (Date.now() - takenAt > TRUSTED_MS) this.looks.delete(key);
  }
}
