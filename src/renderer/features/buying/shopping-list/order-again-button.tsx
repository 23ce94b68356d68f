import { Button } from '@mantine/core';
import { IconRepeat } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { showError } from '@/renderer/ui/toast';
import type { Order } from '@/shared/api/shapes/order';
import { draftOfOrder, listPath } from './list-draft';

/** Opens the order as a new shopping list, at today's prices. Nothing goes into a cart yet. */
export function OrderAgainButton({ order }: { order: Order }): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const open = useMutation({
    mutationFn: () => invoke('lists.create', { accountId, list: draftOfOrder(order) }),
    onSuccess: (id) => navigate(listPath(id)),
    onError: showError,
  });
  if (order.items.length === 0) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconRepeat size={18} />}
      loading={open.isPending}
      onClick={() => open.mutate()}
    >
      Pesan lagi
    </Button>
  );
}
