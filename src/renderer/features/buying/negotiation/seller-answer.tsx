import { Button, Group, Modal, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import type { Negotiation } from '@/shared/api/shapes/negotiation';
import { sellerCounterProblem } from '@/shared/domain/buying/negotiation';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { taxLabelOf } from '../use-pricing';
import { PriceOfferForm } from './price-offer-form';

const FEEDBACK = { success: 'Jawaban terkirim ke sekolah' };

/** The seller's three answers to a school's offer. */
export function SellerAnswer({ negotiation }: { negotiation: Negotiation }): ReactNode {
  const accept = useWrite('negotiations.sellerAccept', FEEDBACK);
  const reject = useWrite('negotiations.sellerReject', FEEDBACK);
  const counter = useWrite('negotiations.sellerCounter', FEEDBACK);
  const [countering, setCountering] = useState(false);
  const {
    id: negotiationId,
    listedPrice,
    schoolPrice,
    sellerPrice,
    quantity,
    product,
    productId,
    school,
    taxed,
  } = negotiation;
  const offer = `${product?.name ?? 'Barang'}: ${formatNumber(quantity ?? 1)} × ${formatRupiah(schoolPrice)}`;

  async function settle(agreed: boolean): Promise<void> {
    const question = agreed
      ? { title: 'Setujui tawaran sekolah?', confirmLabel: 'Setujui' }
      : { title: 'Tolak tawaran sekolah?', confirmLabel: 'Tolak tawaran', danger: true };
    if (await askToConfirm({ ...question, message: offer }))
      await (agreed ? accept : reject).run({ negotiationId });
  }

  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      <Button size="xs" variant="default" loading={reject.pending} onClick={() => void settle(false)}>
        Tolak
      </Button>
      <Button size="xs" variant="default" onClick={() => setCountering(true)}>
        Nego
      </Button>
      <Button size="xs" loading={accept.pending} onClick={() => void settle(true)}>
        Setuju
      </Button>
      {countering && (
        <Modal opened onClose={() => setCountering(false)} title="Nego Harga">
          <Text fw={600}>{offer}</Text>
          <Text c="dimmed">Harga awal {formatRupiah(listedPrice)}</Text>
          <PriceOfferForm
            subject={negotiationId}
            negotiation={negotiation}
            startingPrice={sellerPrice}
            taxLabel={taxed === null ? undefined : taxLabelOf(taxed)}
            messageRequired={false}
            problemWith={(price) =>
              sellerCounterProblem({ listed: listedPrice ?? price, price }, schoolPrice ?? 0)
            }
            onCancel={() => setCountering(false)}
            onSend={async (answer) =>
              (await counter.run({ negotiationId, productId, schoolId: school?.id ?? null, ...answer }))
                .outcome === 'done'
            }
          />
        </Modal>
      )}
    </Group>
  );
}
