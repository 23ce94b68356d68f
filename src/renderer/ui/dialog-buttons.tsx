import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';

interface DialogButtonsProps {
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
  onCancel: () => void;
  /** Without it, the button submits its form. */
  onConfirm?: () => void;
}

export function DialogButtons({
  confirmLabel,
  cancelLabel = 'Batal',
  danger,
  busy,
  onCancel,
  onConfirm,
}: DialogButtonsProps): ReactNode {
  return (
    <Group justify="flex-end" gap="xs" mt="lg">
      <Button variant="default" onClick={onCancel} disabled={busy}>
        {cancelLabel}
      </Button>
      <Button
        type={onConfirm ? 'button' : 'submit'}
        color={danger ? 'red' : undefined}
        loading={busy}
        onClick={onConfirm}
      >
        {confirmLabel}
      </Button>
    </Group>
  );
}
