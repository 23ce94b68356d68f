import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { toast } from '@/renderer/ui/toast';
import { useAction } from '@/renderer/ui/use-action';
import type { MadeDocument } from '@/shared/bridge/papers';
import { markPrinted } from '../printing/print-marks';
import { MadeDocumentDialog } from './document-dialog';

export interface ChoosingProps {
  onMade: (made: MadeDocument) => void;
  onClose: () => void;
}

interface OrderPapersButtonProps {
  label: string;
  icon: ReactNode;
  size?: 'xs';
  /** The dialog that asks what to make. */
  children: (props: ChoosingProps) => ReactNode;
}

/** Asks, shows the PDF, and returns to the orders once all of it is printed. */
export function OrderPapersButton({ label, icon, size, children }: OrderPapersButtonProps): ReactNode {
  const accountId = useActiveId();
  const [step, setStep] = useState<'closed' | 'choosing' | MadeDocument>('closed');
  const close = (): void => setStep('closed');
  // The app cannot see a PDF being printed from another program.
  const mark = useAction(async () => {
    if (typeof step !== 'object' || step.handle === null) return;
    await markPrinted(accountId, step.handle, null);
    toast.success('Ditandai sudah dicetak');
    close();
  });
  return (
    <>
      <Button variant="default" size={size} leftSection={icon} onClick={() => setStep('choosing')}>
        {label}
      </Button>
      {step === 'choosing' && children({ onMade: setStep, onClose: close })}
      {typeof step === 'object' && (
        <MadeDocumentDialog
          made={step}
          note={
            <Button variant="subtle" size="compact-sm" onClick={() => mark.mutate()}>
              Tandai sudah dicetak
            </Button>
          }
          // What was left out stays on screen until it has been read.
          onPrinted={step.gaps.length === 0 ? close : undefined}
          onClose={close}
        />
      )}
    </>
  );
}
