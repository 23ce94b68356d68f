import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { TextList } from '../ui/presets';

const POINTS = [
  'Belanja sekolah dari semua sumber dana wajib dilakukan melalui SIPLah.',
  'Transaksi daring di atas Rp200.000.000 diperbolehkan.',
  'Hanya kepala sekolah, atau staf yang ditunjuk kepala sekolah, yang boleh memakainya.',
  'Buku harus memiliki surat keputusan kelayakan yang terbit setelah tahun 2015.',
  'Cocokkan barang dengan pesanan sebelum mengisi dan mengunggah Berita Acara Serah Terima (BAST). Bayar setelah BAST diunggah.',
  'Jika ada kendala, hubungi mitra SIPLah Anda. Pusat Perbukuan menjawab dalam 3 hari.',
];

export function WelcomeNotice(): ReactNode {
  return (
    <>
      <Text c="dimmed" mb="sm">
        Mohon baca ketentuan untuk satuan pendidikan ini sebelum berbelanja.
      </Text>
      <TextList type="ordered" spacing="xs" pr="md" items={POINTS} />
    </>
  );
}
