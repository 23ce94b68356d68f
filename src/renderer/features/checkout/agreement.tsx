import { Checkbox, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';

const TERMS = [
  'Saya kepala sekolah, atau staf yang ditunjuk kepala sekolah untuk berbelanja.',
  'Belanja ini sesuai dengan RKAS dan sumber dana yang dipilih.',
  'Sekolah akan memeriksa barang sebelum mengisi BAST, dan membayar setelah BAST terbit.',
  'Setelah penjual menerima pesanan, pembatalan memerlukan persetujuan penjual.',
];

interface AgreementProps {
  agreed: boolean;
  invalid: boolean;
  onChange: (agreed: boolean) => void;
}

export function Agreement({ agreed, invalid, onChange }: AgreementProps): ReactNode {
  return (
    <div>
      <Text fw={600} mb={4}>
        Syarat dan ketentuan
      </Text>
      <List type="ordered" size="sm" spacing={2} pr="md" mb="sm">
        {TERMS.map((term) => (
          <List.Item key={term}>{term}</List.Item>
        ))}
      </List>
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
