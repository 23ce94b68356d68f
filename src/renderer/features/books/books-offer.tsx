import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../ui/layout';
import { OpenFilesButton } from './open-files';

export function BooksOffer(): ReactNode {
  return (
    <Section title="Pembukuan sekolah" aside={<OpenFilesButton />}>
      <Text c="dimmed">
        Lihat buku kas dan sisa anggaran dari unduhan ARKAS. Tidak perlu akun atau internet.
      </Text>
    </Section>
  );
}
