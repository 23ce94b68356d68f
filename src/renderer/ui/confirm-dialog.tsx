import { Button, Text } from '@mantine/core';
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

export async function askToConfirm({ title, message, ...buttons }: Question): Promise<boolean> {
  const answer = await openDialog<true>({ title }, (close) => (
    <>
      <Text component="div">{message}</Text>
      <DialogButtons {...buttons} onCancel={() => close(null)} onConfirm={() => close(true)} />
    </>
  ));
  return answer === true;
}

/** For news that the user must not miss. */
export async function tell(title: string, message: string): Promise<void> {
  await openDialog({ title }, (close) => (
    <>
      <Text>{message}</Text>
      <Button data-autofocus display="block" ml="auto" mt="lg" onClick={() => close(null)}>
        Mengerti
      </Button>
    </>
  ));
}

export function askToDelete(name: string, consequence: string): Promise<boolean> {
  return askToConfirm({ title: `Hapus ${name}?`, message: consequence, confirmLabel: 'Hapus', danger: true });
}
