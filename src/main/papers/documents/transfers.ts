import { randomUUID } from 'node:crypto';
import type { Part } from '@/shared/bridge/papers';
import { failureError } from '@/shared/results';

const PART_BYTES = 2_000_000;
/** One that the window gave up on is dropped by those that follow. */
const KEPT = 3;

/** Hands the window a large file part by part. Copying it across in one go would stall both sides. */
export class Transfers {
  private readonly rests = new Map<string, { accountId: string; bytes: Uint8Array }>();

  first(accountId: string, bytes: Uint8Array): Part {
    // A copy, since a view would take its whole buffer along.
    const part = new Uint8Array(bytes.subarray(0, PART_BYTES));
    if (bytes.length <= PART_BYTES) return { bytes: part, next: null };
    const next = randomUUID();
    this.rests.set(next, { accountId, bytes: bytes.subarray(PART_BYTES) });
    for (const old of [...this.rests.keys()].slice(0, -KEPT)) this.rests.delete(old);
    return { bytes: part, next };
  }

  next(accountId: string, id: string): Part {
    const rest = this.rests.get(id);
    if (rest?.accountId !== accountId) throw failureError('file', 'Dokumen sudah ditutup. Buka lagi.');
    this.rests.delete(id);
    return this.first(accountId, rest.bytes);
  }
}
