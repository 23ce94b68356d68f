import { Button, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';

interface CancelProps extends ButtonProps {
  negotiationId: string;
  goods: string;
}

export function CancelNegotiationButton({ negotiationId, goods, ...look }: CancelProps): ReactNode {
  const cancel = useWrite('negotiations.cancel', { success: 'Negosiasi dibatalkan' });
  async function ask(): Promise<void> {
    if (await toast.prompt(`Batalkan nego ${goods} dan kembali ke harga awal?`))
      await cancel.run({ negotiationId });
  }
  return (
    <Button {...look} loading={cancel.pending} onClick={() => void ask()}>
      Batalkan nego
    </Button>
  );
}
