import { Stack, type ModalProps } from '@mantine/core';
import type { SubmitEventHandler, ReactNode } from 'react';
import { DialogButtons } from './dialog-buttons';
import { BusyModal } from './presets';

interface FormDialogProps extends Pick<ModalProps, 'title' | 'size' | 'zIndex' | 'onClose'> {
  confirmLabel?: string;
  busy: boolean;
  onSubmit: SubmitEventHandler<HTMLFormElement>;
  children: ReactNode;
}

export function FormDialog({
  confirmLabel = 'Simpan',
  busy,
  onSubmit,
  children,
  ...modal
}: FormDialogProps): ReactNode {
  return (
    <BusyModal busy={busy} {...modal}>
      <form
        noValidate
        onSubmit={(event) => {
          // React carries it through the portal to any form that the dialog was opened from.
          event.stopPropagation();
          onSubmit(event);
        }}
      >
        <Stack gap="sm">{children}</Stack>
        <DialogButtons confirmLabel={confirmLabel} busy={busy} onCancel={modal.onClose} />
      </form>
    </BusyModal>
  );
}
