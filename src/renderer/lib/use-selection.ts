import { useState } from 'react';

export interface Selection<Row> {
  rows: Row[];
  has: (row: Row) => boolean;
  set: (rows: readonly Row[], selected: boolean) => void;
  clear: () => void;
}

/** The ticked rows of a list, kept from page to page. Those on screen are in their latest state. */
export function useSelection<Row extends { id: string }>(onScreen: readonly Row[] = []): Selection<Row> {
  const [picked, setPicked] = useState<ReadonlyMap<string, Row>>(new Map());
  return {
    rows: [...picked.values()].map((row) => onScreen.find(({ id }) => id === row.id) ?? row),
    has: ({ id }) => picked.has(id),
    set: (rows, selected) =>
      setPicked((before) => {
        const next = new Map(before);
        for (const row of rows) {
          if (selected) next.set(row.id, row);
          else next.delete(row.id);
        }
        return next;
      }),
    clear: () => setPicked(new Map()),
  };
}
