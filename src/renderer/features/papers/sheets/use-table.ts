import { useEffect, useMemo, useState } from 'react';
import type { Sheet } from '@/shared/sheets/cells';
import type { Column, Layout } from '@/shared/sheets/layout';
import { readTableInSteps, type HiddenRows, type Table } from '@/shared/sheets/table';

/** A long sheet is read in steps, so that the window answers meanwhile. Until `isWhole`, the table lacks its last rows. */
export function useTable<Key extends string>(
  sheet: Sheet,
  layout: Layout<Key>,
  columns: readonly Column<Key>[],
  hiddenRows: HiddenRows | undefined,
): { table: Table<Key>; isWhole: boolean } {
  const { steps, first } = useMemo(() => {
    const reading = readTableInSteps(sheet, layout, columns, hiddenRows);
    return { steps: reading, first: reading.next() };
  }, [sheet, layout, columns, hiddenRows]);
  const [finished, setFinished] = useState<typeof steps | null>(null);
  useEffect(() => {
    if (first.done) return;
    let timer = setTimeout(step);
    function step(): void {
      if (steps.next().done) setFinished(steps);
      else timer = setTimeout(step);
    }
    return () => clearTimeout(timer);
  }, [steps, first]);
  return { table: first.value, isWhole: first.done === true || finished === steps };
}
