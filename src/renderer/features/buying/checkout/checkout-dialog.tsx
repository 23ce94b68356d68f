import { Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Money } from '@/renderer/ui/money';
import { BusyModal, Caption, Notice } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import { REQUIRED } from '@/shared/api/inputs';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { MAX_SINGLE_SOURCE_REASON } from '@/shared/domain/buying/comparison';
import { formatNumber } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { CODES_UNREAD } from '../planned-codes';
import { Agreement } from './agreement';
import { DoubleWarning } from './double-warning';
import type { Confirmation } from './prepare-checkout';
import type { Purchase } from './purchase';
import { PurchaseTotals } from './purchase-totals';
import { useOrdering } from './use-ordering';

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
      <Caption>
        {[courierName, fundingName, `batas waktu ${terms.timeLimit} hari`].filter(Boolean).join(' · ')}
      </Caption>
      {destination && <Text size="xs">Dikirim ke {destination}</Text>}
      {terms.note && <Caption>Catatan: {terms.note}</Caption>}
    </Paper>
  );
}

interface CheckoutDialogProps {
  /** As it was when the dialog opened: what the user sees here is what is sent. */
  confirmation: Confirmation;
  onOrdered: (cartIds: string[]) => void;
  onClose: () => void;
}

export function CheckoutDialog({ confirmation, onOrdered, onClose }: CheckoutDialogProps): ReactNode {
  const { request, purchases, doubles, reminders, endsOnSite, planned } = confirmation;
  const ordering = useOrdering(confirmation, onOrdered);
  const { pending } = ordering;
  const [agreed, setAgreed] = useState(false);
  const [intended, setIntended] = useState(false);
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);

  const needsReason =
    request.way === 'negotiate' && purchases.some(({ terms }) => terms.grandPrice >= CHECKOUT_CAP);
  const lacksReason = needsReason && reason.trim() === '';
  const book = purchases.flatMap(({ lines }) => lines).find(({ isbn }) => isbn !== null);
  const mayBeDouble = !!doubles?.length && !intended;

  async function order(): Promise<void> {
    setTried(true);
    if (!agreed || mayBeDouble || lacksReason) {
      toast.warning(CHECKOUT_MESSAGES.termsNotAgreed);
      return;
    }
    // Back to the cart, which now shows what changed. A typed reason keeps the dialog open instead.
    if ((await ordering.order(reason)) || !needsReason) onClose();
  }

  return (
    <BusyModal
      opened={!ordering.isOnSite}
      onClose={onClose}
      title="Konfirmasi pesanan"
      size="lg"
      busy={pending}
    >
      <Stack gap="sm">
        <DoubleWarning
          doubles={doubles}
          intended={intended}
          invalid={tried && mayBeDouble}
          onChange={setIntended}
        />
        {[...reminders, ...(endsOnSite && !planned ? [CODES_UNREAD] : [])].map((reminder) => (
          <Notice key={reminder} color="yellow" role="note">
            {reminder}
          </Notice>
        ))}
        {purchases.map((purchase) => (
          <PurchaseSummary key={purchase.terms.id} purchase={purchase} />
        ))}
        <PurchaseTotals purchases={purchases.map(({ amounts }) => amounts)} />
        {request.way === 'negotiate' && (
          <Text c="dimmed">
            Stok ditahan untuk Anda. Nego harganya di halaman pesanan, lalu teruskan pesanan ke penjual.
          </Text>
        )}
        {endsOnSite && (
          <Text c="dimmed">
            Jika operator memintanya, halaman pemetaan belanja terbuka setelah ini. Pilih sumber dana dan
            selesaikan pesanan di sana.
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
    </BusyModal>
  );
}
