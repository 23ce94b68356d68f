import { Checkbox, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { withQuery } from '@/renderer/lib/paths';
import { TextLink, TextList } from '@/renderer/ui/presets';
import { LAST_EXPIRED_DECREE_YEAR } from '@/shared/domain/buying/catalogue';

const TERMS = [
  'Saya kepala sekolah, atau staf yang ditunjuk kepala sekolah untuk berbelanja.',
  'Belanja ini sesuai dengan RKAS dan sumber dana yang dipilih.',
  'Sekolah akan memeriksa barang sebelum mengisi BAST, dan membayar setelah BAST terbit.',
  'Setelah penjual menerima pesanan, pembatalan memerlukan persetujuan penjual.',
];

interface AgreementProps {
  /** Of the first book in the purchase, if it has one. */
  isbn: string | null;
  agreed: boolean;
  invalid: boolean;
  onChange: (agreed: boolean) => void;
}

export function Agreement({ isbn, agreed, invalid, onChange }: AgreementProps): ReactNode {
  const aboutBooks = isbn !== null && (
    <>
      Buku yang dipesan punya SK kelayakan yang terbit setelah {LAST_EXPIRED_DECREE_YEAR}.{' '}
      <TextLink to={withQuery('/buku', { isbn })} underline="always">
        Cek kelayakan buku
      </TextLink>
    </>
  );
  return (
    <div>
      <Text fw={600} mb={4}>
        Syarat dan ketentuan
      </Text>
      <TextList type="ordered" spacing={2} pr="md" mb="sm" items={[...TERMS, aboutBooks]} />
      <Checkbox
        label="Saya menyetujui syarat dan ketentuan yang berlaku"
        checked={agreed}
        error={invalid}
        aria-invalid={invalid}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  );
}
