import { Badge, Button, Paper, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { failureOf } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { useAccount } from '@/renderer/lib/session';
import { useOrder } from '@/renderer/lib/use-order';
import { useOutbox } from '@/renderer/lib/use-outbox';
import { useRead } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { DataTable } from '@/renderer/ui/data-table';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { useWrite } from '@/renderer/ui/use-write';
import type { Complaint } from '@/shared/api/complaints';
import { UNSENT_COMPLAINT } from '@/shared/api/queueable';
import type { Order } from '@/shared/api/shapes/order';
import { formatDateTime } from '@/shared/domain/dates';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { complaintLabel } from '@/shared/domain/orders/order-changes';
import { isOutage } from '@/shared/results';
import { PlaySchoolButton } from '../../practice/play-school-button';
import { PlaySellerButton } from '../../practice/play-seller-button';
import { UnsentNotice } from '../unsent-notice';
import { MessageBox, typedMessage } from './message-box';

function History({ messages }: Pick<Complaint, 'messages'>): ReactNode {
  return (
    <Section title="Riwayat">
      <DataTable>
        {messages.map(({ createdAt, by, message }, index) => (
          <Table.Tr key={index} style={{ verticalAlign: 'top' }}>
            <Table.Td w={170} pl={0} c="dimmed">
              {formatDateTime(createdAt)}
            </Table.Td>
            <Table.Td w={130} fw={600}>
              {by}
            </Table.Td>
            <Table.Td style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{message}</Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
    </Section>
  );
}

interface ThreadProps {
  order: Order;
  complaint: Complaint | null;
  isSeller: boolean;
}

function Thread({ order, complaint, isSeller }: ThreadProps): ReactNode {
  const navigate = useNavigate();
  // The BAST form brings along what was missing.
  const shortfall = (useLocation().state as { message?: string } | null)?.message;
  const open = useWrite('complaints.open', { success: 'Komplain terkirim' });
  const reply = useWrite(isSeller ? 'complaints.sellerReply' : 'complaints.reply');
  const close = useWrite(isSeller ? 'complaints.sellerClose' : 'complaints.close', {
    success: 'Komplain diakhiri',
  });
  const orderId = order.id;
  const running = complaint?.status === 'done' ? null : complaint;
  const queued = (useOutbox().data ?? []).filter(
    (entry) => entry.orderId === orderId && ['openComplaint', 'writeComplaint'].includes(entry.step.action),
  );
  const unsent = queued.map(({ input, queuedAt }) => ({
    createdAt: queuedAt,
    by: 'Belum terkirim',
    message: typedMessage.parse(input).message,
  }));
  const messages = [...(complaint?.messages ?? []), ...unsent];
  const isRunning = running !== null || (order.status === 'complained' && queued.length > 0);
  const mayWrite = isRunning || (!isSeller && buyerMay('openComplaint', order.status));

  async function send(message: string): Promise<boolean> {
    const { outcome } = await (isRunning
      ? reply.run({
          orderId,
          complaintId: running?.id ?? UNSENT_COMPLAINT,
          message,
          after: complaint?.messages.length ?? 0,
        })
      : open.run({ orderId, message }));
    return outcome === 'done';
  }

  async function end(complaintId: string): Promise<void> {
    const message =
      'Setelah diakhiri, tidak ada pesan lagi di komplain ini. Sekolah lalu mengisi BAST, atau mengembalikan barang.';
    if (!(await askToConfirm({ title: 'Akhiri komplain?', message, confirmLabel: 'Akhiri' }))) return;
    if ((await close.run({ orderId, complaintId })).outcome === 'done') await navigate(orderPath(orderId));
  }

  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Komplain"
        subtitle={isSeller ? order.schoolName : order.merchant.name}
        badge={
          complaint && <Badge color={running ? 'orange' : 'green'}>{complaintLabel(complaint.status)}</Badge>
        }
        parent={{ to: orderPath(orderId), label: `Pesanan ${order.orderNo}` }}
      >
        {!isSeller && running?.status === 'waiting_merchant' && (
          <PlaySellerButton merchantId={order.merchant.id} />
        )}
        {isSeller && running?.status !== 'waiting_merchant' && (
          <PlaySchoolButton schoolName={order.schoolName} />
        )}
        {running && queued.length === 0 && (isSeller || running.fromSchool) && (
          <Button variant="default" loading={close.pending} onClick={() => void end(running.id)}>
            Akhiri komplain
          </Button>
        )}
      </PageHeader>
      <UnsentNotice orderId={orderId} />
      <Stack>
        {messages.length > 0 && <History messages={messages} />}
        <Paper withBorder p="md">
          {mayWrite && !isRunning && (
            <Text c="dimmed" mb="xs">
              Jelaskan apa yang kurang, rusak, atau tidak sesuai. Serah terima berhenti sampai komplain
              diakhiri.
            </Text>
          )}
          {mayWrite ? (
            <MessageBox
              proposed={isRunning ? '' : (shortfall ?? '')}
              orderId={orderId}
              button={isRunning ? 'Kirim' : 'Kirim komplain'}
              onSend={send}
            />
          ) : (
            <Text c="dimmed">
              {complaint ? 'Komplain ini sudah selesai.' : 'Pesanan ini tidak punya komplain.'}
              {!isSeller &&
                order.status === 'complaint_closed' &&
                ' Komplain baru dapat diajukan setelah BAST disimpan.'}
            </Text>
          )}
        </Paper>
      </Stack>
    </Stack>
  );
}

function OrderComplaint({ order }: { order: Order }): ReactNode {
  const isSeller = useAccount()?.role === 'seller';
  const thread = useRead(
    isSeller ? 'complaints.sellerDetails' : 'complaints.details',
    { orderId: order.id },
    { forget: true },
  );
  const failure = thread.error && failureOf(thread.error);
  // Offline, an order that is not under complaint can still start one.
  const hasNone =
    failure?.kind === 'not-found' ||
    (failure && isOutage(failure) && (order.status !== 'complained' || order.unsent.length > 0));
  const show = (complaint: Complaint | null): ReactNode => (
    <Thread order={order} complaint={complaint} isSeller={isSeller} />
  );
  return hasNone ? show(null) : <Loaded query={thread}>{show}</Loaded>;
}

export function ComplaintPage(): ReactNode {
  return <Loaded query={useOrder()}>{(order) => <OrderComplaint order={order} />}</Loaded>;
}
