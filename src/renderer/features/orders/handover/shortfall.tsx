import { Button, Group, Text } from '@mantine/core';
import { openDialog } from '@/renderer/ui/open-dialog';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import { quantityText } from '../order-lines';
import type { BastValues } from './bast-values';

/** What is missing, in words; null when everything came. */
export function shortfall({ items }: Order, { counts }: BastValues): string | null {
  const missing = items.flatMap((item) => {
    const short = (item.quantity ?? 0) - Number(counts[item.id]);
    return short > 0 ? `${quantityText(short, item)} ${item.productName}` : [];
  });
  return missing.join(', ') || null;
}

/** What came broken, in words. It is empty when nothing did. */
export function damageOf({ items }: Order, { damaged = {}, damageNote = '' }: BastValues): string {
  const broken = items.flatMap((item) => {
    const count = Number(damaged[item.id] ?? 0);
    return count > 0 ? `${quantityText(count, item)} ${item.productName}` : [];
  });
  const note = damageNote.trim();
  return broken.length === 0 ? '' : `${broken.join(', ')}${note && ` (${note})`}`;
}

/** Right after a complaint no new one can be opened, but a smaller bill is still the school's choice. */
export function askAboutShortfall(
  missing: string,
  bill: Rupiah | null,
  mayComplain: boolean,
): Promise<'complain' | 'bill' | null> {
  return openDialog({ title: 'Ada barang yang kurang', size: 'lg' }, (close) => (
    <>
      <Text>Kurang {missing}.</Text>
      <Text mt="xs">
        {mayComplain
          ? 'Ajukan komplain agar penjual melengkapinya; isian BAST ini tetap tersimpan.'
          : 'Jika penjual sudah melengkapinya setelah komplain, hitung ulang.'}{' '}
        Atau terima seadanya, dan tagihan turun menjadi {formatRupiah(bill)}.
      </Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={() => close(mayComplain ? 'complain' : null)}>
          {mayComplain ? 'Ajukan komplain' : 'Hitung ulang'}
        </Button>
        <Button onClick={() => close('bill')}>Bayar yang diterima saja</Button>
      </Group>
    </>
  ));
}
