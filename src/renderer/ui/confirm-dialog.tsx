import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DialogButtons } from './dialog-buttons';
import { openDialog } from './open-dialog';

interface Question {
  title: string;
  message: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
}

export async function askToConfirm({
  title,
  message,
  confirmLabel,
  cancelLabel,
  danger,
}: Question): Promise<boolean> {
  const answer = await openDialog<true>({ title }, (close) => (
    <>
      <Text component="div">{message}</Text>
      <DialogButtons
        {...{ confirmLabel, cancelLabel, danger }}
        onCancel={() => close(null)}
        onConfirm={() => close(true)}
      />
    </>
  ));
  return answer === true;
}

export function askToDelete(name: string, consequence: string): Promise<boolean> {
  return askToConfirm({ title: `Hapus ${name}?`, message: consequence, confirmLabel: 'Hapus', danger: true });
}
