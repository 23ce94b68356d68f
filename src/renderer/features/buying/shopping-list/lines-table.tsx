import type { ReactNode } from 'react';
import { DataTable } from '@/renderer/ui/data-table';
import { LineRow, type LineRowProps } from './line-row';
import type { LineStatus } from './line-status';

type LinesTableProps = Omit<LineRowProps, 'status'> & { statuses: LineStatus[] };

export function LinesTable({ statuses, ...row }: LinesTableProps): ReactNode {
  return (
    <DataTable
      aria-label="Barang dalam daftar"
      layout="fixed"
      horizontalSpacing={6}
      head={[
        { title: 'Baris', w: 48 },
        'Di daftar',
        'Di katalog',
        { title: 'Harga + PPN', w: 112, ta: 'right' },
        { title: 'Subtotal', w: 116, ta: 'right' },
        { w: 96 },
      ]}
    >
      {statuses.map((status) => (
        <LineRow key={status.match.line.row} status={status} {...row} />
      ))}
    </DataTable>
  );
}
