import { Group } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { askToDelete } from './confirm-dialog';
import { IconButton } from './presets';

/** The props of a dialog that edits a row, or adds one when it is given none. */
export interface EditorProps<Row> {
  row: Row | null;
  onClose: () => void;
}

interface RowActionsProps {
  name: string;
  /** What removing it means. */
  consequence: string;
  onEdit: () => void;
  onRemove: () => Promise<unknown>;
}

export function RowActions({ name, consequence, onEdit, onRemove }: RowActionsProps): ReactNode {
  async function remove(): Promise<void> {
    if (await askToDelete(`“${name}”`, consequence)) await onRemove();
  }
  return (
    <Group gap={4} wrap="nowrap" justify="flex-end">
      <IconButton icon={<IconPencil size={16} />} label={`Ubah ${name}`} onClick={onEdit} />
      <IconButton icon={<IconTrash size={16} />} label={`Hapus ${name}`} onClick={() => void remove()} />
    </Group>
  );
}
