import { Button } from '@mantine/core';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { progressOf } from '@/shared/domain/order-progress';
import { PRACTICE_SELLER_PASSWORD, practiceSellerEmail } from '@/shared/practice';
import { invoke } from '../../lib/bridge';
import { useServer } from '../../lib/session';
import { showError } from '../../ui/toast';

/** No one else is there to answer a practice order, so the trainee plays its seller. */
export function PlaySellerButton({ order }: { order: Order }): ReactNode {
  const server = useServer();
  const signIn = useMutation({
    mutationFn: (merchantId: string) =>
      invoke('accounts.signIn', {
        serverId: server.id,
        method: { email: practiceSellerEmail(merchantId), password: PRACTICE_SELLER_PASSWORD },
      }),
    onError: showError,
  });
  const merchantId = order.merchant.id;
  if (!server.practice || merchantId === null || progressOf(order.status).waitingOn !== 'seller') return null;
  return (
    <Button
      variant="light"
      color="yellow"
      leftSection={<IconSwitchHorizontal size={16} />}
      loading={signIn.isPending}
      onClick={() => signIn.mutate(merchantId)}
    >
      Latihan: jadi penjualnya
    </Button>
  );
}
