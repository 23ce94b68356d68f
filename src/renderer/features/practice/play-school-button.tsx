import { Button } from '@mantine/core';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { progressOf } from '@/shared/domain/order-progress';
import { invoke } from '../../lib/bridge';
import { useAppState, useServer } from '../../lib/session';
import { showError } from '../../ui/toast';

/** The way back from playing the seller, to the same order. */
export function PlaySchoolButton({ order }: { order: Order }): ReactNode {
  const server = useServer();
  const school = useAppState().accounts.find(
    ({ serverId, role, organisation }) =>
      serverId === server.id && role === 'buyer' && organisation === order.schoolName,
  );
  if (!server.practice || !school || progressOf(order.status).waitingOn === 'seller') return null;
  return (
    <Button
      variant="light"
      color="yellow"
      leftSection={<IconSwitchHorizontal size={16} />}
      onClick={() => void invoke('accounts.switch', { accountId: school.id }).catch(showError)}
    >
      Latihan: kembali jadi sekolah
    </Button>
  );
}
