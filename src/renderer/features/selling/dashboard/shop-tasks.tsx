import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useServer } from '@/renderer/lib/session';
import { Caption } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import type { ShopTaskKind } from '@/shared/domain/selling/shop-queue';
import { TaskList } from '../../orders/dashboard/task-list';
import { useShopTasks } from './use-shop-tasks';

const WORDS: Record<ShopTaskKind, { says: string; button: string }> = {
  confirm: { says: 'Pesanan baru belum dijawab', button: 'Konfirmasi' },
  ship: { says: 'Pesanan belum dikirim', button: 'Kirim' },
  complaint: { says: 'Komplain menunggu balasan', button: 'Balas' },
  cancellation: { says: 'Sekolah meminta pembatalan', button: 'Jawab' },
  change: { says: 'Sekolah meminta perubahan jumlah', button: 'Jawab' },
  return: { says: 'Sekolah menolak penyelesaian', button: 'Jawab' },
  followUp: { says: 'Saatnya menagih lagi', button: 'Tagih' },
  negotiation: { says: 'Nego menunggu jawaban', button: 'Jawab' },
  comparison: { says: 'Perbandingan menunggu konfirmasi', button: 'Konfirmasi' },
  question: { says: 'Pertanyaan belum dijawab', button: 'Jawab' },
};

const CONFIRM_IN_PRACTICE = { says: 'Pesanan baru, batal sendiri pada hari ke-5' };

const TILES: { kind: ShopTaskKind; label: string; to: string }[] = [
  { kind: 'confirm', label: 'Pesanan baru', to: '/pesanan?status=ready' },
  { kind: 'ship', label: 'Perlu dikirim', to: '/pesanan?status=processed' },
  { kind: 'negotiation', label: 'Nego', to: '/negosiasi' },
  { kind: 'comparison', label: 'Perbandingan', to: '/perbandingan' },
  { kind: 'complaint', label: 'Komplain', to: '/komplain' },
  { kind: 'question', label: 'Pertanyaan', to: '/pertanyaan' },
];

export function ShopTasks({ orders }: { orders: Order[] }): ReactNode {
  const { tasks, isPartial, longer } = useShopTasks(orders);
  const { practice } = useServer();
  return (
    <>
      <SimpleGrid cols={6} spacing="xs">
        {TILES.map(({ kind, label, to }) => {
          const count = tasks.filter((task) => task.kind === kind).length;
          return (
            <Paper key={kind} component={Link} to={to} withBorder px="sm" py="xs" c="inherit" td="none">
              <Text c="dimmed">{label}</Text>
              <Text fz={24} fw={700} lh={1.2} c={count === 0 ? 'dimmed' : undefined}>
                {count}
              </Text>
            </Paper>
          );
        })}
      </SimpleGrid>
      {longer.length > 0 && (
        <Caption mt={-12}>
          Untuk {new Intl.ListFormat('id').format(longer)}, yang dihitung hanya halaman pertamanya. Buka
          daftarnya untuk melihat semua.
        </Caption>
      )}
      <TaskList
        leading={new Set(tasks.map(({ kind }) => kind)).size}
        none={isPartial ? 'Sebagian kotak masuk tidak dapat dibaca.' : 'Tidak ada yang menunggu toko.'}
        tasks={tasks.map(({ kind, id, ...task }) => ({
          ...task,
          ...WORDS[kind],
          ...(practice && kind === 'confirm' && CONFIRM_IN_PRACTICE),
          key: `${kind} ${id}`,
        }))}
      />
    </>
  );
}
