import { IconMapQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/empty';

export function NotFoundPage(): ReactNode {
  return (
    <Empty
      icon={<IconMapQuestion />}
      title="Halaman tidak ditemukan"
      description="Alamat yang Anda buka tidak ada di aplikasi ini."
      link={{ to: '/', label: 'Ke Beranda' }}
    />
  );
}
