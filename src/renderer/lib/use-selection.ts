import { useState } from 'react';

export interface Selection<Row> {
  rows: Row[];
  has: (row: Row) => boolean;
  set: (rows: readonly Row[], selected: boolean) => void;
  clear: () => void;
}

/**
 * The ticked rows of a list, kept from page to page. Those on screen are in their latest state. They follow the list
 * and not the clicks, since a column that is pasted beside them does.
 */
export function useSelection<Row extends { id: string }>(onScreen: readonly Row[] = []): Selection<Row> {
  const [picked, setPicked] = useState<ReadonlyMap<string, Row>>(new Map());
  const shown = onScreen.filter(({ id }) => picked.has(id));
  const shownIds = new Set(shown.map(({ id }) => id));
  return {
    rows: [...picked.values()].map((row) => (shownIds.has(row.id) ? (shown.shift() ?? row) : row)),
    has: ({ id }) => picked.has(id),
    set: (rows, selected) =>
      setPicked((before) => {
        const next = new Map(before);
        for (const row of rows) {
          next.delete(row.id);
          if (selected) next.set(row.id, row);
        }
        return next;
      }),
    clear: () => setPicked(new Map()),
  };
}
