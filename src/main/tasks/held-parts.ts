import { randomUUID } from 'node:crypto';
import type { InParts } from '@/shared/bridge/parts';

/** The window collects a list at once, so an older one was left behind by a screen that has closed. */
const KEPT = 4;

/** The long lists that the window has yet to collect. */
export class HeldParts {
  private readonly lists = new Map<string, Iterator<unknown[], unknown>>();

  hold<Item>(parts: Iterator<Item[]>): InParts<Item> {
    const partsId = randomUUID();
    this.lists.set(partsId, parts);
    for (const old of [...this.lists.keys()].slice(0, -KEPT)) this.lists.delete(old);
    return { partsId };
  }

  /** Null after the last part. A list that is no longer held throws, so that it never passes for a shorter one. */
  next(partsId: string): unknown[] | null {
    const part = this.lists.get(partsId)?.next();
    if (!part) throw new Error('The list is no longer held.');
    if (part.done) this.lists.delete(partsId);
    return part.done ? null : part.value;
  }
}
