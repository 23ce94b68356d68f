import { Checkbox, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { withQuery } from '@/renderer/lib/paths';
import { TextLink } from '@/renderer/ui/text';
import { LAST_EXPIRED_DECREE_YEAR } from '@/shared/domain/buying/catalogue';

interface Entry {
  id: string;
  description: string;
  link?: { to: string; label: string };
}

const TERMS: Entry[] = [
  {
    id: 'authority',
    description: 'Saya kepala sekolah, atau staf yang ditunjuk kepala sekolah untuk berbelanja.',
  },
  { id: 'budget', description: 'Belanja ini sesuai dengan RKAS dan sumber dana yang dipilih.' },
  {
    id: 'handover',
    description: 'Sekolah akan memeriksa barang sebelum mengisi BAST, dan membayar setelah BAST terbit.',
  },
  {
    id: 'cancelling',
    description: 'Setelah penjual menerima pesanan, pembatalan memerlukan persetujuan penjual.',
  },
];

function bookEntry(isbn: string): Entry {
  return {
    id: 'books',
    description: `Buku yang dipesan punya SK kelayakan yang terbit setelah ${LAST_EXPIRED_DECREE_YEAR}.`,
    link: { to: withQuery('/buku', { isbn }), label: 'Cek kelayakan buku' },
  };
}

interface AgreementProps {
  /** Of the first book in the purchase, if it has one. */
  isbn: string | null;
  agreed: boolean;
  invalid: boolean;
  onChange: (agreed: boolean) => void;
}

export function Agreement({ isbn, agreed, invalid, onChange }: AgreementProps): ReactNode {
  const entries = isbn === null ? TERMS : [...TERMS, bookEntry(isbn)];
  return (
    <div>
      <Text fw={600} mb={4}>
        Syarat dan ketentuan
      </Text>
      <List type="ordered" size="sm" spacing={2} pr="md" mb="sm">
        {entries.map(({ id, description, link }) => (
          <List.Item key={id}>
            {description}{' '}
            {link && (
              <TextLink to={link.to} underline="always">
                {link.label}
              </TextLink>
            )}
          </List.Item>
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
