import type { Comparison } from '@/shared/api/operation';
import { FailureError } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { concernsEveryRoute } from '../../backend/client';
import type { Write } from './write-identity';

/** Later on, a change may be someone else's, and the same write a new action rather than a retry. */
const TRUSTED_MS = 10 * 60_000;

const keyOf = (caller: Caller, { name, input }: Write): string => JSON.stringify([caller.id, name, input]);

/** What the backend showed just before each recent write that has a `snapshotBefore`. A restart forgets it. */
export class BeforeWriteSnapshots {
  private readonly snapshots = new Map<string, { takenAt: number; compare: Comparison }>();

  /** Throws when the write itself could not get through either. After any other failure it goes without a snapshot. */
  async take(caller: Caller, write: Write): Promise<void> {
    if (!write.operation.snapshotBefore) return;
    this.dropOld();
    try {
      const compare = await write.operation.snapshotBefore(write.input, caller.client.read);
      this.snapshots.set(keyOf(caller, write), { takenAt: Date.now(), compare });
    } catch (error) {
      if (!(error instanceof FailureError) || concernsEveryRoute(error.failure)) throw error;
      this.snapshots.delete(keyOf(caller, write));
    }
  }

  /** Null when there is no snapshot to compare with. */
  compare(caller: Caller, write: Write): Promise<boolean> | null {
    this.dropOld();
    return this.snapshots.get(keyOf(caller, write))?.compare(caller.client.read) ?? null;
  }

  private dropOld(): void {
    for (const [key, { takenAt }] of this.snapshots)
      if (Date.now() - takenAt > TRUSTED_MS) this.snapshots.delete(key);
  }
}
