import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { Caption } from '@/renderer/ui/presets';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import type { Parcel } from '@/shared/domain/buying/shopping-plan';
import { formatNumber, sum } from '@/shared/domain/money';
import { HEAVY_KG, LIGHT_KG } from '@/shared/domain/selling/shipping-estimate';
import { shopNameOf, type ProductOffer } from './needs';
import type { ListPlan } from './use-plan';

export function PlanDetails({ plan: { chosen, quoted, split, way } }: { plan: ListPlan }): ReactNode {
  const carts = useRead('carts.list', {}, { quiet: true }).data?.rows ?? [];
  if (chosen.parcels.length === 0) return null;

  function notesOn({ shopId, offers, shipping, total }: Parcel<ProductOffer>): string {
    const grams = sum(offers.map((offer) => offer.grams));
    const unweighed = offers.filter((offer) => offer.grams > 0 && !offer.product.weight).length;
    const others = carts
      .flatMap(({ merchant, items }) => (merchant.id === shopId ? items : []))
      .filter(({ productId }) => !offers.some(({ product }) => product.id === productId)).length;
    return [
      `${formatNumber(offers.length)} produk${grams > 0 ? `, ${formatNumber(Math.ceil(grams / 1000))} kg` : ''}.`,
      unweighed > 0 && `Berat ${unweighed} produk tidak diketahui, jadi ongkosnya dapat lebih mahal.`,
      shipping === null && 'Ongkos kirim tidak dapat diperkirakan dan belum masuk total.',
      shipping !== null &&
        grams > 0 &&
        !quoted.has(shopId) &&
        'Tarif kurirnya tidak diketahui, jadi dipakai tarif termahal toko lain.',
      others > 0 && `Keranjang toko ini sudah berisi ${others} barang lain, yang tidak dihitung di sini.`,
      total >= CHECKOUT_CAP && `${CHECKOUT_MESSAGES.overCap}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <Section title="Rincian per toko">
      <DataTable
        horizontalSpacing={6}
        head={[
          'Toko',
          { title: 'Barang + PPN', ta: 'right', w: 116 },
          { title: 'Ongkos kirim', ta: 'right', w: 116 },
          { title: 'Total', ta: 'right', w: 116 },
        ]}
      >
        {chosen.parcels.map((parcel) => (
          <Table.Tr key={parcel.shopId} style={{ verticalAlign: 'top' }}>
            <Table.Td>
              {shopNameOf(parcel)}
              <Caption>{notesOn(parcel)}</Caption>
            </Table.Td>
            {[parcel.total - (parcel.shipping ?? 0), parcel.shipping, parcel.total].map((amount, index) => (
              <MoneyCell key={index} amount={amount} />
            ))}
          </Table.Tr>
        ))}
      </DataTable>
      <Caption mt="xs">
        Ongkos kirim diperkirakan menurut berat barang, dari tarif {LIGHT_KG} kg dan {HEAVY_KG} kg dua kurir
        pertama tiap toko. Ongkos yang pasti dipilih di keranjang. Tiap toko menjadi satu pesanan dengan
        berkas SPJ sendiri.
        {way === 'split' &&
          !split.proven &&
          ' Ini gabungan termurah yang ditemukan; tidak semua kemungkinan dicoba.'}
        {chosen.parcels.length > 1 &&
          chosen.total >= CHECKOUT_CAP &&
          ' Jangan memecah belanja untuk menghindari perbandingan penyedia.'}
      </Caption>
    </Section>
  );
}
