import { Button } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '../lib/bridge';
import { showError, toast } from './toast';

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Button
      variant="subtle"
      size="compact-xs"
      flex="none"
      aria-label={`Salin ${label}`}
      leftSection={<IconCopy size={14} />}
      onClick={() => void invoke('app.copyText', { text }).then(() => toast.success('Disalin'), showError)}
    >
      Salin
    </Button>
  );
}
