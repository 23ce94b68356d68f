import { Anchor, Checkbox, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Selection } from '../lib/use-selection';

interface TickProps<Row> {
  selection: Selection<Row>;
  rows: readonly Row[];
  label: string;
}

/** Ticks one row, or a whole page of them. */
export function Tick<Row>({ selection, rows, label }: TickProps<Row>): ReactNode {
  const all = rows.every(selection.has);
  return (
    <Checkbox
      size="xs"
      aria-label={label}
      checked={all}
      indeterminate={!all && rows.some(selection.has)}
      onChange={() => selection.set(rows, !all)}
    />
  );
}

/** What can be done with the ticked rows. It stays in view, and takes no room from the table. */
export function SelectionBar<Row>({
  selection,
  more,
  children,
}: {
  selection: Selection<Row>;
  /** A way to select more than the page shows. */
  more?: ReactNode;
  children: ReactNode;
}): ReactNode {
  if (selection.rows.length === 0) return null;
  return (
    <Paper
      component="section"
      aria-label="Pilihan"
      withBorder
      shadow="md"
      p="xs"
      mt="sm"
      pos="sticky"
      bottom={12}
      style={{ zIndex: 2 }}
    >
      <Group gap="xs">
        <Text fw={600}>{selection.rows.length} dipilih</Text>
        {more}
        <Anchor component="button" mr="auto" onClick={selection.clear}>
          Kosongkan
        </Anchor>
        <Group gap="xs">{children}</Group>
      </Group>
    </Paper>
  );
}
