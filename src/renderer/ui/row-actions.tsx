import { ActionIcon, Group } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { askToDelete } from './confirm-dialog';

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
      <ActionIcon variant="subtle" color="gray" aria-label={`Ubah ${name}`} onClick={onEdit}>
        <IconPencil size={16} />
      </ActionIcon>
      <ActionIcon variant="subtle" color="gray" aria-label={`Hapus ${name}`} onClick={() => void remove()}>
        <IconTrash size={16} />
      </ActionIcon>
    </Group>
  );
}
