import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';

interface DialogButtonProps {
  label: string;
  primary?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog it opens. The dialog goes with the button, as when an order moves on. */
export function DialogButton({ label, primary, children }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={primary ? 'filled' : 'default'} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}
