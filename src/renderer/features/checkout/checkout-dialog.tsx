import { Group, Modal, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PROCESSING } from '@/renderer/lib/use-write';
import { REQUIRED } from '@/shared/api/inputs';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES } from '@/shared/domain/checkout';
import { MAX_SINGLE_SOURCE_REASON } from '@/shared/domain/comparison';
import { formatNumber } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { orderPath } from '../../lib/paths';
import { useWrite } from '../../lib/use-write';
import { DialogButtons } from '../../ui/dialog-buttons';
import { Money } from '../../ui/money';
import { toast } from '../../ui/toast';
import { Agreement } from './agreement';
import { DoubleWarning } from './double-warning';
import type { Confirmation } from './prepare-checkout';
import type { Purchase } from './purchase';
import { PurchaseTotals } from './purchase-totals';

const FEEDBACK = { warn: true, progress: PROCESSING, success: 'Pesanan berhasil dibuat' };

function PurchaseSummary({
  purchase: { shopName, amounts, lines, courierName, fundingName, destination, terms },
}: {
  purchase: Purchase;
}): ReactNode {
  return (
    <Paper withBorder p="sm">
      <Group justify="space-between" wrap="nowrap">
        <Text fw={600}>{shopName}</Text>
        <Money amount={amounts.grandPrice} fw={600} />
      </Group>
      <Text>
        {lines.map(({ quantity, name }) => `${formatNumber(quantity)} × ${truncate(name, 40)}`).join(', ')}
      </Text>
      <Text size="xs" c="dimmed">
        {[courierName, fundingName, `batas waktu ${terms.timeLimit} hari`].filter(Boolean).join(' · ')}
      </Text>
      {destination && <Text size="xs">Dikirim ke {destination}</Text>}
      {terms.note && (
        <Text size="xs" c="dimmed">
          Catatan: {terms.note}
        </Text>
      )}
    </Paper>
  );
}

interface CheckoutDialogProps {
  /** As it was when the dialog opened: what the user sees here is what is sent. */
  confirmation: Confirmation;
  onOrdered: () => void;
  onClose: () => void;
}

export function CheckoutDialog({
  confirmation: { request, purchases, doubles },
  onOrdered,
  onClose,
}: CheckoutDialogProps): ReactNode {
  const navigate = useNavigate();
  const plain = useWrite('carts.checkout', FEEDBACK);
  const toNegotiate = useWrite('negotiations.checkout', FEEDBACK);
  const compared = useWrite('comparisons.checkout', FEEDBACK);
  const pending = plain.pending || toNegotiate.pending || compared.pending;
  const [agreed, setAgreed] = useState(false);
  const [intended, setIntended] = useState(false);
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);

  const carts = purchases.map(({ terms }) => terms);
  const needsReason =
    request.way === 'negotiate' && carts.some(({ grandPrice }) => grandPrice >= CHECKOUT_CAP);
  const lacksReason = needsReason && reason.trim() === '';
  const book = purchases.flatMap(({ lines }) => lines).find(({ isbn }) => isbn !== null);
  const mayBeDouble = !!doubles?.length && !intended;

  function send(): ReturnType<typeof plain.run> {
    const [first] = carts;
    if (request.way === 'compared' && first) return compared.run({ ...first, groupId: request.groupId });
    return request.way === 'negotiate'
      ? toNegotiate.run({ carts: carts.map((terms) => ({ ...terms, reason })) })
      : plain.run({ carts });
  }

  async function order(): Promise<void> {
    setTried(true);
    if (!agreed || mayBeDouble || lacksReason) {
      toast.warning(CHECKOUT_MESSAGES.termsNotAgreed);
      return;
    }
    const result = await send();
    if (result.outcome === 'done') {
      onOrdered();
      const [only, ...others] = result.data?.orders ?? [];
      await navigate(only && others.length === 0 ? orderPath(only.id) : '/pesanan', { replace: true });
    } else if (!needsReason) {
      // Back to the cart, which now shows what changed. A typed reason keeps the dialog open instead.
      onClose();
    }
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title="Konfirmasi pesanan"
      size="lg"
      closeOnEscape={!pending}
      withCloseButton={!pending}
    >
      <Stack gap="sm">
        <DoubleWarning
          doubles={doubles}
          intended={intended}
          invalid={tried && mayBeDouble}
          onChange={setIntended}
        />
        {purchases.map((purchase) => (
          <PurchaseSummary key={purchase.terms.id} purchase={purchase} />
        ))}
        <PurchaseTotals purchases={purchases.map(({ amounts }) => amounts)} />
        {request.way === 'negotiate' && (
          <Text c="dimmed">
            Stok ditahan untuk Anda. Nego harganya di halaman pesanan, lalu teruskan pesanan ke penjual.
          </Text>
        )}
        {needsReason && (
          <Textarea
            label="Alasan tidak ada cukup penyedia pembanding"
            description={`${CHECKOUT_MESSAGES.mustNegotiate}. ${reason.length}/${MAX_SINGLE_SOURCE_REASON}`}
            withAsterisk
            maxLength={MAX_SINGLE_SOURCE_REASON}
            value={reason}
            error={tried && lacksReason && REQUIRED}
            onChange={(event) => setReason(event.currentTarget.value)}
          />
        )}
        <Agreement
          isbn={book?.isbn ?? null}
          agreed={agreed}
          invalid={tried && !agreed}
          onChange={setAgreed}
        />
      </Stack>
      <DialogButtons
        confirmLabel="Lanjutkan"
        busy={pending}
        onCancel={onClose}
        onConfirm={() => void order()}
      />
    </Modal>
  );
}
