import type { ModalProps } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** Opens a dialog and resolves with what its content passes to `close`, or with null when it is dismissed. */
export function openDialog<Answer>(
  props: Pick<ModalProps, 'title' | 'size'>,
  content: (close: (answer: Answer | null) => void) => ReactNode,
): Promise<Answer | null> {
  return new Promise((resolve) => {
    const modalId = crypto.randomUUID();
    const close = (answer: Answer | null): void => {
      resolve(answer);
      modals.close(modalId);
    };
    modals.open({
      ...props,
      modalId,
      onClose: () => resolve(null),
      children: <div key={modalId}>{content(close)}</div>,
    });
  });
}
