import { Anchor, Badge, Button, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { billOf } from '@/shared/domain/bill';
import { dayOf, formatDate, type Day } from '@/shared/domain/dates';
import { daysBetween } from '@/shared/domain/deadlines';
import { statusLabel } from '@/shared/domain/order-status';
import { workQueue, type Task, type TaskKind } from '@/shared/domain/work-queue';
import { orderPath, type OrderStepName } from '../../lib/paths';
import { serverNow } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { Section } from '../../ui/layout';
import { Money } from '../../ui/money';

const SHOWN_AT_FIRST = 6;

const TASKS: Record<TaskKind, { says: string; button: string; step?: OrderStepName }> = {
  paymentProblem: { says: 'Pembayaran bermasalah', button: 'Perbaiki', step: 'pembayaran' },
  double: { says: 'Mungkin pesanan ganda', button: 'Periksa' },
  offer: { says: 'Tawaran penjual belum dijawab', button: 'Jawab' },
  complaint: { says: 'Penjual membalas komplain', button: 'Balas', step: 'komplain' },
  overdue: { says: 'Barang belum tiba', button: 'Lacak' },
  bast: { says: 'Barang tiba, BAST belum selesai', button: 'Isi BAST', step: 'bast' },
  method: { says: 'BAST belum diterbitkan', button: 'Pilih cara bayar', step: 'pembayaran' },
  unpaid: { says: 'BAST terbit, belum dibayar', button: 'Bayar', step: 'pembayaran' },
  negotiation: { says: 'Nego menunggu langkah sekolah', button: 'Lanjutkan' },
  silentCancellation: { says: 'Pembatalan belum dijawab penjual', button: 'Kirim surat' },
  yearEnd: { says: 'Belum selesai menjelang tutup tahun', button: 'Buka' },
};

function Deadline({ deadline }: { deadline: Day }): ReactNode {
  const left = daysBetween(dayOf(serverNow()), deadline);
  const [text, color] =
    left < 0
      ? [`Lewat ${-left} hari`, 'red']
      : left === 0
        ? ['Hari ini', 'orange']
        : [`${left} hari lagi`, 'gray'];
  return (
    <>
      <Badge color={color}>{text}</Badge>
      <Text size="xs" c="dimmed">
        {formatDate(deadline)}
      </Text>
    </>
  );
}

function TaskRow({ task: { kind, order, deadline, twin } }: { task: Task<Order> }): ReactNode {
  const { says, button, step } = TASKS[kind];
  return (
    <Table.Tr>
      <Table.Td pl={0} w={124}>
        <Deadline deadline={deadline} />
      </Table.Td>
      <Table.Td>
        <Text fw={600}>
          {says}
          {twin && ` dari ${twin}`}
        </Text>
        <Text size="xs" c="dimmed">
          {[order.orderNo, order.merchant.name, kind === 'yearEnd' && statusLabel(order.status)]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </Table.Td>
      <Table.Td ta="right">
        <Money amount={billOf(order).total} />
      </Table.Td>
      <Table.Td w={146} pr={0}>
        <Button component={Link} to={orderPath(order.id, step)} size="xs" variant="light" fullWidth>
          {button}
        </Button>
      </Table.Td>
    </Table.Tr>
  );
}

export function WorkQueue({ orders }: { orders: Order[] }): ReactNode {
  const enabled = orders.some(({ status }) => status === 'complained');
  const complaints = useRead('complaints.list', {}, { enabled, quiet: true }).data?.rows ?? [];
  const replied = complaints.flatMap(({ status, orderId, updatedAt }) =>
    status === 'waiting_customer' && orderId !== null ? [[orderId, updatedAt] as const] : [],
  );
  const tasks = workQueue(orders, new Map(replied), serverNow());
  const [showsAll, setShowsAll] = useState(false);

  const toggle = tasks.length > SHOWN_AT_FIRST && (
    <Anchor component="button" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Ringkas' : `Tampilkan semua (${tasks.length})`}
    </Anchor>
  );
  return (
    <Section title="Perlu tindakan" aside={toggle}>
      {tasks.length === 0 && <Text c="dimmed">Tidak ada yang menunggu sekolah.</Text>}
      <Table verticalSpacing={5}>
        <Table.Tbody>
          {(showsAll ? tasks : tasks.slice(0, SHOWN_AT_FIRST)).map((task) => (
            <TaskRow key={task.order.id} task={task} />
          ))}
        </Table.Tbody>
      </Table>
    </Section>
  );
}
