import { Text } from '@mantine/core';
import { openDialog } from '@/renderer/ui/open-dialog';
import { Caption, TextList } from '@/renderer/ui/presets';
import { MANUAL_TRANSFER, type PaymentChoice } from '@/shared/domain/orders/payment';

const LAST_STEPS = [
  'Periksa nama penerima dan jumlahnya. Bayar tepat sejumlah tagihan, tanpa dibulatkan.',
  'Simpan struk atau slip setoran, lalu kirim di halaman ini.',
];

const TO_ACCOUNT = {
  'Di teller': ['Bawa Faktur Proforma, dan sebutkan nomor akun virtual kepada teller.', ...LAST_STEPS],
  'Lewat ATM, internet banking, atau CMS': [
    'Dari rekening sekolah, pilih pembayaran akun virtual (Virtual Account).',
    'Masukkan nomor akun virtual sebelum masa berlakunya habis.',
    ...LAST_STEPS,
  ],
};
const BY_TRANSFER = {
  'Di teller, ATM, atau internet banking': [
    'Dari rekening sekolah, transfer ke rekening tujuan. Tulis nomor pesanan di berita transfer.',
    ...LAST_STEPS,
  ],
};

/** The steps are general, since no backend sends a bank's own. */
export function showInstructions({ method, name }: PaymentChoice): void {
  void openDialog({ title: `Cara membayar: ${name}`, size: 'lg' }, () => (
    <>
      {Object.entries(method === MANUAL_TRANSFER ? BY_TRANSFER : TO_ACCOUNT).map(([place, steps]) => (
        <div key={place}>
          <Text fw={600}>{place}</Text>
          <TextList type="ordered" mb="sm" pr="md" items={steps} />
        </div>
      ))}
      <Caption>Nama menunya berbeda di tiap bank.</Caption>
    </>
  ));
}
