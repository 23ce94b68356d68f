import { Button, Group, Modal, Stack, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { useAccount } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { DataTable } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order, OrderItem } from '@/shared/api/shapes/order';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { isOpen, singleOfferProblem } from '@/shared/domain/buying/negotiation';
import { formatRupiah } from '@/shared/domain/money';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { PlaySellerButton } from '../../practice/play-seller-button';
import { unitPriceOf } from '../cart-rules';
import { taxLabelOf } from '../use-pricing';
import { CancelNegotiationButton } from './cancel-negotiation-button';
import { NegotiationBadge } from './negotiation-badge';
import { NegotiationHistory } from './negotiation-history';
import { PriceOfferForm } from './price-offer-form';

interface Line {
  orderId: string;
  item: OrderItem;
}

function SingleItemDialog({ orderId, item, onClose }: Line & { onClose: () => void }): ReactNode {
  const propose = useWrite('negotiations.propose', { success: 'Nego terkirim' });
  const reply = useWrite('negotiations.reply', { success: 'Nego terkirim' });
  const answered = item.negotiation?.state === 'responded' ? item.negotiation : null;
  const listed = answered?.listedPrice ?? unitPriceOf(item);
  const asked = answered?.sellerPrice ?? listed;

  return (
    <Modal opened onClose={onClose} title="Nego Harga">
      <TextLink to={productPath({ id: item.productId ?? '' })} c="inherit" fw={600}>
        {item.productName}
      </TextLink>
      <Text c="dimmed">Harga awal {formatRupiah(listed)}</Text>
      {answered && <Text fw={600}>Tawaran penjual {formatRupiah(answered.sellerPrice)}</Text>}
      <PriceOfferForm
        subject={item.id}
        negotiation={item.negotiation}
        startingPrice={asked}
        taxLabel={taxLabelOf(item.taxPrice !== 0)}
        messageRequired
        problemWith={(price) =>
          singleOfferProblem({ name: item.productName, listed: listed ?? price, price }) ??
          (asked !== null && price >= asked ? `Tawar di bawah ${formatRupiah(asked)}` : null)
        }
        onCancel={onClose}
        onSend={async (offer) => {
          const { outcome } = await (answered
            ? reply.run({ negotiationId: answered.id, ...offer })
            : propose.run({ orderId, customerOrderItemId: item.id, ...offer }));
          if (outcome === 'done') onClose();
          return outcome === 'done';
        }}
      />
    </Modal>
  );
}

function LineActions({ orderId, item }: Line): ReactNode {
  const accept = useWrite('negotiations.accept', { success: 'Harga disepakati' });
  const [offering, setOffering] = useState(false);
  const { negotiation } = item;
  const state = negotiation?.state;

  return (
    <Group gap={6} justify="flex-end">
      {negotiation && isOpen(state) && (
        <CancelNegotiationButton
          size="xs"
          variant="default"
          negotiationId={negotiation.id}
          goods={item.productName}
        />
      )}
      {state !== 'waiting_seller' && state !== 'agreed' && (
        <Button size="xs" variant="default" onClick={() => setOffering(true)}>
          Nego
        </Button>
      )}
      {negotiation?.state === 'responded' && (
        <Button
          size="xs"
          loading={accept.pending}
          onClick={() => void accept.run({ negotiationId: negotiation.id })}
        >
          Setuju {formatRupiah(negotiation.sellerPrice)}
        </Button>
      )}
      {offering && <SingleItemDialog orderId={orderId} item={item} onClose={() => setOffering(false)} />}
    </Group>
  );
}

/** An order's negotiations: open to the school while it is in `nego`, and a record afterwards. */
export function OrderNegotiation({ order }: { order: Order }): ReactNode {
  const mayNegotiate = useAccount()?.role === 'buyer' && buyerMay('sendToSeller', order.status);
  const items = order.items.filter((item) => mayNegotiate || item.negotiation);
  if (items.length === 0) return null;
  return (
    <Section title="Negosiasi">
      <DataTable>
        {items.map((item) => (
          <Table.Tr key={item.id}>
            <Table.Td pl={0}>
              <Stack gap={2}>
                <Group gap="xs">
                  <Text fw={500}>{item.productName}</Text>
                  {item.negotiation && <NegotiationBadge state={item.negotiation.state} />}
                </Group>
                <Caption>
                  Harga awal {formatRupiah(item.negotiation?.listedPrice ?? unitPriceOf(item))} ·{' '}
                  {taxLabelOf(item.taxPrice !== 0)}
                </Caption>
                {item.negotiation && <NegotiationHistory negotiation={item.negotiation} />}
              </Stack>
            </Table.Td>
            <Table.Td pr={0}>{mayNegotiate && <LineActions orderId={order.id} item={item} />}</Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
    </Section>
  );
}

export function SendOnButton({ order }: { order: Order }): ReactNode {
  const send = useWrite('negotiations.sendOrderOn', { warn: true, success: 'Pesanan diteruskan ke penjual' });
  const states = order.items.map((item) => item.negotiation?.state);

  async function ask(): Promise<void> {
    if (states.some(isOpen)) toast.warning(CHECKOUT_MESSAGES.stillNegotiating);
    else if (order.singleSourceReason !== null && states.every((state) => state === undefined))
      toast.warning(CHECKOUT_MESSAGES.mustNegotiate);
    else if (
      await askToConfirm({
        title: 'Teruskan ke penjual?',
        message: 'Setelah ini harga tidak dapat dinego lagi.',
        confirmLabel: 'Teruskan',
      })
    ) {
      await send.run({ orderId: order.id });
    }
  }

  return (
    <>
      {states.includes('waiting_seller') && (
        <PlaySellerButton merchantId={order.merchant.id} at="/negosiasi" />
      )}
      <Button
        variant={states.some(isOpen) ? 'default' : 'filled'}
        loading={send.pending}
        onClick={() => void ask()}
      >
        Teruskan ke penjual
      </Button>
    </>
  );
}
