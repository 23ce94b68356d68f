// A long list crosses the bridge a part at a time, since copying it at once would stall both sides.

/** It stands for a list that `parts.next` gives. */
export interface InParts<Item> {
  partsId: string;
  accountId?: string;
  /** It is never set, and only carries the type. */
  items?: Item[];
}

const ITEMS_PER_PART = 1000;

export function partsOf<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / ITEMS_PER_PART);
  return Array.from({ length: count }, (_, at) =>
    items.slice(at * ITEMS_PER_PART, (at + 1) * ITEMS_PER_PART),
  );
}
