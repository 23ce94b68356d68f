import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { documentPath, orderPath } from '@/renderer/lib/paths';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { Facts } from '@/renderer/ui/facts';
import { Columns, Section, StackedSection } from '@/renderer/ui/layout';
import { PhotoList } from '@/renderer/ui/photo-list';
import { ButtonLink } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import { photoOf } from '@/shared/api/queueable';
import type { Order } from '@/shared/api/shapes/order';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { OrderBill } from '../order-bill';
import { OrderLines } from '../order-lines';
import { PHOTO_REQUIRED } from './bast-values';

/** The BAST as the backend has it. */
export function BastReview({ order, onEdit }: { order: Order; onEdit: () => void }): ReactNode {
  const navigate = useNavigate();
  const receive = useWrite('orders.receive', { success: 'Penerimaan barang tercatat' });
  const { bast } = order;
  const isSent = order.unsent.length === 0;
  const images = (bast?.images ?? []).map(photoOf);

  async function confirmReceipt(): Promise<void> {
    const agreed = await askToConfirm({
      title: 'Konfirmasi penerimaan barang?',
      message: `Setelah ini hitungan tidak dapat diubah lagi. Tagihannya ${formatRupiah(billOf(order).total)}.`,
      confirmLabel: 'Ya, barang diterima',
      cancelLabel: 'Periksa lagi',
    });
    if (!agreed) return;
    const result = await receive.run({ orderId: order.id, images });
    if (result.outcome === 'done')
      await navigate(orderPath(order.id, result.queuedFor ? undefined : 'pembayaran'), { replace: true });
  }

  const side = (
    <StackedSection title="Tagihan">
      <OrderBill order={order} />
      {buyerMay('receive', order.status) && (
        <>
          <Button
            loading={receive.pending}
            disabled={images.length === 0}
            onClick={() => void confirmReceipt()}
          >
            Konfirmasi penerimaan
          </Button>
          {images.length === 0 && <Text c="dimmed">{PHOTO_REQUIRED} lewat Ubah isian.</Text>}
          <Button variant="default" disabled={receive.pending} onClick={onEdit}>
            Ubah isian
          </Button>
        </>
      )}
      {isSent && (
        <ButtonLink to={documentPath(order.id, 'bastPreview')} variant="default">
          Pratinjau BAST
        </ButtonLink>
      )}
      {isSent && buyerMay('generateBast', order.status) && (
        <ButtonLink to={orderPath(order.id, 'pembayaran')}>Pilih cara bayar</ButtonLink>
      )}
    </StackedSection>
  );

  return (
    <Columns sticky side={side}>
      <Section title="Hasil pemeriksaan">
        <OrderLines order={order} />
      </Section>
      <StackedSection title="Penerima dan foto">
        <Facts
          facts={{
            Tanggal: formatDate(bast?.documentDate ?? null),
            Nama: bast?.signName,
            Jabatan: bast?.signPosition,
            'NIP atau nomor yayasan': bast?.signId,
            'Nomor ponsel': bast?.signPhone,
            'Keterangan denda': bast?.lateChargeNote,
          }}
        />
        <PhotoList photos={images} />
      </StackedSection>
    </Columns>
  );
}
