import { Group, Modal, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Cart } from '@/shared/api/shapes/cart';
import { CHECKOUT_MESSAGES } from '@/shared/domain/checkout';
import { formatNumber } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { orderPath } from '../../lib/paths';
import { useWrite } from '../../lib/use-write';
import { DialogButtons } from '../../ui/dialog-buttons';
import { Money } from '../../ui/money';
import { toast } from '../../ui/toast';
import { Agreement } from './agreement';
import { chosenItems, termsOf, type TermsByCart } from './cart-rules';
import { CartTotals } from './cart-totals';

interface CheckoutDialogProps {
  /** As they were when the dialog opened: what the user sees here is what is sent. */
  carts: Cart[];
  terms: TermsByCart;
  onOrdered: () => void;
  onClose: () => void;
}

export function CheckoutDialog({ carts, terms, onOrdered, onClose }: CheckoutDialogProps): ReactNode {
  const navigate = useNavigate();
  const checkout = useWrite('carts.checkout', {
    warn: true,
    progress: 'Memproses permintaan...',
    success: 'Pesanan berhasil dibuat',
  });
  const [agreed, setAgreed] = useState(false);
  const [tried, setTried] = useState(false);

  async function order(): Promise<void> {
    setTried(true);
    if (!agreed) {
      toast.warning(CHECKOUT_MESSAGES.termsNotAgreed);
      return;
    }
    const result = await checkout.run({
      carts: carts.map((cart) => {
        const { note, timeLimit } = termsOf(cart, terms);
        return {
          id: cart.id,
          merchantId: cart.merchant.id,
          note,
          timeLimit: Number(timeLimit),
          grandPrice: cart.grandPrice ?? 0,
        };
      }),
    });
    onClose();
    if (result.outcome !== 'done') return;
    onOrdered();
    const [only, ...others] = result.data?.orders ?? [];
    await navigate(only && others.length === 0 ? orderPath(only.id) : '/pesanan', { replace: true });
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title="Konfirmasi pesanan"
      size="lg"
      closeOnEscape={!checkout.pending}
      withCloseButton={!checkout.pending}
    >
      <Stack gap="sm">
        {carts.map((cart) => (
          <Paper key={cart.id} withBorder p="sm">
            <Group justify="space-between" wrap="nowrap">
              <Text fw={600}>{cart.merchant.name}</Text>
              <Money amount={cart.grandPrice} fw={600} />
            </Group>
            <Text>
              {chosenItems(cart)
                .map((item) => `${formatNumber(item.quantity)} × ${truncate(item.name, 40)}`)
                .join(', ')}
            </Text>
            <Text size="xs" c="dimmed">
              {[
                cart.needsShipping && cart.shipping?.name,
                cart.fundingSource?.name,
                `batas waktu ${termsOf(cart, terms).timeLimit} hari`,
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
          </Paper>
        ))}
        <CartTotals carts={carts} />
        <Agreement agreed={agreed} invalid={tried && !agreed} onChange={setAgreed} />
      </Stack>
      <DialogButtons
        confirmLabel="Lanjutkan"
        busy={checkout.pending}
        onCancel={onClose}
        onConfirm={() => void order()}
      />
    </Modal>
  );
}
