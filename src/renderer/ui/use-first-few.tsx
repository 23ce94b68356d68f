import { Anchor } from '@mantine/core';
import { useState, type ReactNode } from 'react';

/** The first rows of a long list, and the link that shows the rest. */
export function useFirstFew<Row>(all: Row[], few: number): { rows: Row[]; toggle: ReactNode } {
  const [showsAll, setShowsAll] = useState(false);
  return {
    rows: showsAll ? all : all.slice(0, few),
    toggle: all.length > few && (
      <Anchor component="button" onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? 'Ringkas' : `Tampilkan semua (${all.length})`}
      </Anchor>
    ),
  };
}
