import { Button } from '@mantine/core';
import { IconRepeat } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { keep, readKept } from '@/renderer/lib/kept-values';
import { useActiveId } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { showError } from '@/renderer/ui/toast';
import type { Order } from '@/shared/api/shapes/order';
import { draftOfOrder, LIST_DRAFT, LIST_PATH, listDraft } from './list-draft';

/** Opens the order as a shopping list, at today's prices. Nothing goes into a cart yet. */
export function OrderAgainButton({ order }: { order: Order }): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  async function open(): Promise<void> {
    const draft = draftOfOrder(order);
    const earlier = await readKept(accountId, LIST_DRAFT, listDraft);
    const mayReplace =
      earlier === null ||
      (await askToConfirm({
        title: 'Ganti daftar?',
        message: `Draf daftar belanja “${earlier.source}” akan diganti dengan barang pesanan ini.`,
        confirmLabel: 'Ganti daftar',
      }));
    if (!mayReplace) return;
    await keep(accountId, LIST_DRAFT, draft);
    await navigate(LIST_PATH);
  }
  if (order.items.length === 0) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconRepeat size={18} />}
      onClick={() => void open().catch(showError)}
    >
      Pesan lagi
    </Button>
  );
}
