import { Button, Checkbox, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Notice } from '@/renderer/ui/presets';
import { formatNumber } from '@/shared/domain/money';
import { ImportSetup } from './import-setup';
import type { ProductImport, Shown } from './use-product-import';

function readingOf({ tax, choices, gaps }: Shown): string {
  return [
    tax !== 'none' &&
      (choices.pricesWithTax
        ? 'Harga di berkas sudah termasuk PPN, jadi disimpan tanpa PPN-nya.'
        : 'Harga di berkas dianggap belum termasuk PPN.'),
    gaps.unsettled > 0 && `${formatNumber(gaps.unsettled)} produk belum punya kategori atau berat.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the file is being read, and what that means for the shop. */
export function ImportNotices({ shown, flow }: { shown: Shown; flow: ProductImport }): ReactNode {
  const { choices, gaps, outdated, overwriting, rows, tax } = shown;
  // A few unsettled rows are more likely typing mistakes than a sheet of another kind.
  const [isSettling, setSettling] = useState(shown.asksAboutTax || gaps.unsettled > rows.length / 2);
  return (
    <>
      {(tax !== 'none' || gaps.groups.length > 0 || gaps.weightless > 0) && (
        <Group gap="sm" wrap="nowrap">
          <Button variant="default" style={{ flexShrink: 0 }} onClick={() => setSettling(true)}>
            Atur impor
          </Button>
          <Text c="dimmed">{readingOf(shown)}</Text>
        </Group>
      )}
      {outdated > 0 && (
        <Notice color="blue">
          Hanya sel yang Anda ubah yang diimpor. {formatNumber(outdated)} produk berubah di toko sesudah
          ekspor, misalnya karena terjual, dan perubahan itu tetap.
        </Notice>
      )}
      {(overwriting > 0 || choices.keepStock) && (
        <Notice color={choices.keepStock ? 'blue' : 'orange'}>
          {choices.keepStock
            ? 'Stok dan status di berkas hanya dipakai untuk produk baru.'
            : `Stok atau status ${formatNumber(overwriting)} produk akan ditimpa isi berkas. Bila berkasnya sudah lama, barang yang terjual terhitung lagi, dan produk yang dihentikan bisa dijual lagi.`}
          <Checkbox
            mt={6}
            label="Jangan ubah stok dan status produk yang sudah ada"
            checked={choices.keepStock}
            onChange={() =>
              void flow.preview({ ...shown, choices: { ...choices, keepStock: !choices.keepStock } }, true)
            }
          />
        </Notice>
      )}
      {isSettling && (
        <ImportSetup
          shown={shown}
          onClose={() => setSettling(false)}
          onSettle={(settled) => {
            setSettling(false);
            void flow.settle(shown, settled);
          }}
        />
      )}
    </>
  );
}
