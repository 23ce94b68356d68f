import { randomUUID } from 'node:crypto';
import type { InParts } from '@/shared/bridge/parts';
import { failureError } from '@/shared/results';

/** The window collects a list at once, so an older one was left behind by a screen that has closed. */
const KEPT = 4;
const PART_BYTES = 2_000_000;

export function* partsOfFile(bytes: Uint8Array): Generator<[Uint8Array<ArrayBuffer>]> {
  // Each is a copy, since a view would take its whole buffer along.
  for (let at = 0; at < bytes.length; at += PART_BYTES)
    yield [new Uint8Array(bytes.subarray(at, at + PART_BYTES))];
}

/** The long lists and files that the window has yet to collect. */
export class HeldParts {
  private readonly lists = new Map<string, { accountId?: string; parts: Iterator<unknown[], unknown> }>();

  hold<Item>(parts: Iterator<Item[]>, accountId?: string): InParts<Item> {
    const partsId = randomUUID();
    this.lists.set(partsId, { accountId, parts });
    for (const old of [...this.lists.keys()].slice(0, -KEPT)) this.lists.delete(old);
    return { partsId, accountId };
  }

  /** Null after the last part. A list that is no longer held throws, so that it never passes for a shorter one. */
  next({ partsId, accountId }: InParts<unknown>): unknown[] | null {
    const list = this.lists.get(partsId);
    if (!list || list.accountId !== accountId)
      throw failureError('file', 'Dokumen sudah ditutup. Buka lagi.');
    const part = list.parts.next();
    if (part.done) this.lists.delete(partsId);
    return part.done ? null : part.value;
  }
}
