import { Button } from '@mantine/core';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PRACTICE_SELLER_PASSWORD, PRACTICE_SHOPS, practiceSellerEmail } from '@/shared/practice';
import { invoke } from '../../lib/bridge';
import { useAppState, useServer } from '../../lib/session';
import { showError } from '../../ui/toast';
import { explainRefusal } from './shop-password';

interface PlaySellerProps {
  merchantId: string | null;
  /** The screen on which the seller answers, when it is not this one. */
  at?: string;
}

/** No one else is there to answer in the practice marketplace, so the trainee plays the seller. */
export function PlaySellerButton({ merchantId, at }: PlaySellerProps): ReactNode {
  const server = useServer();
  const { accounts } = useAppState();
  const navigate = useNavigate();
  const signIn = useMutation({
    async mutationFn(shopId: string) {
      if (at !== undefined) await navigate(at);
      // A shop that a trainee registered has a password of their own, so it has to be signed in already.
      const accountId = `${server.id}:seller:${shopId}`;
      if (accounts.some(({ id }) => id === accountId)) return invoke('accounts.switch', { accountId });
      if (Number(shopId) > PRACTICE_SHOPS.length) return navigate('/masuk');
      await invoke('accounts.signIn', {
        serverId: server.id,
        method: { email: practiceSellerEmail(shopId), password: PRACTICE_SELLER_PASSWORD },
      });
    },
    onError: (error) => showError(explainRefusal(error)),
  });
  if (!server.practice || merchantId === null) return null;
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
