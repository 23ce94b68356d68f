import { Badge, Button, Paper, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Complaint } from '@/shared/api/complaints';
import type { Order } from '@/shared/api/shapes/order';
import { formatDateTime } from '@/shared/domain/dates';
import { buyerMay } from '@/shared/domain/order-actions';
import { COMPLAINT_LABELS } from '@/shared/domain/order-changes';
import { failureOf } from '../../lib/bridge';
import { orderPath } from '../../lib/paths';
import { useAccount } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { useWrite } from '../../lib/use-write';
import { askToConfirm } from '../../ui/confirm-dialog';
import { PageHeader, Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { useOrder } from '../orders/use-order';
import { PlaySchoolButton } from '../practice/play-school-button';
import { PlaySellerButton } from '../practice/play-seller-button';
import { MessageBox } from './message-box';

const LABELS: Record<string, string> = COMPLAINT_LABELS;

function History({ messages }: Pick<Complaint, 'messages'>): ReactNode {
  return (
    <Section title="Riwayat">
      <Table>
        <Table.Tbody>
          {messages.map(({ createdAt, by, message }, index) => (
            <Table.Tr key={index} style={{ verticalAlign: 'top' }}>
              <Table.Td w={170} pl={0} c="dimmed">
                {formatDateTime(createdAt)}
              </Table.Td>
              <Table.Td w={90} fw={600}>
                {by}
              </Table.Td>
              <Table.Td style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{message}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Section>
  );
}

function Thread({
  order,
  complaint,
  isSeller,
}: {
  order: Order;
  complaint: Complaint | null;
  isSeller: boolean;
}): ReactNode {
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
  const mayWrite = running !== null || (!isSeller && buyerMay('openComplaint', order.status));

  async function send(message: string): Promise<boolean> {
    const { outcome } = await (running
      ? reply.run({ orderId, complaintId: running.id, message, after: running.messages.length })
      : open.run({ orderId, message }));
    return outcome === 'done';
  }

  async function end(complaintId: string): Promise<void> {
    const message =
      'Setelah diakhiri, tidak ada pesan lagi di komplain ini. Sekolah lalu mengisi BAST, atau mengembalikan barang.';
    if (
      !(await askToConfirm({
        title: 'Akhiri komplain?',
        message,
        confirmLabel: 'Akhiri',
        cancelLabel: 'Batal',
      }))
    )
      return;
    if ((await close.run({ orderId, complaintId })).outcome === 'done') await navigate(orderPath(orderId));
  }

  return (
    <Stack maw={900} gap={0}>
      <PageHeader
        title="Komplain"
        subtitle={isSeller ? order.schoolName : order.merchant.name}
        badge={
          complaint && (
            <Badge color={running ? 'orange' : 'green'}>{LABELS[complaint.status] ?? complaint.status}</Badge>
          )
        }
        parent={{ to: orderPath(orderId), label: `Pesanan ${order.orderNo}` }}
      >
        {!isSeller && running?.status === 'waiting_merchant' && (
          <PlaySellerButton merchantId={order.merchant.id} />
        )}
        {isSeller && running?.status !== 'waiting_merchant' && (
          <PlaySchoolButton schoolName={order.schoolName} />
        )}
        {running && (isSeller || running.fromSchool) && (
          <Button variant="default" loading={close.pending} onClick={() => void end(running.id)}>
            Akhiri komplain
          </Button>
        )}
      </PageHeader>
      <Stack>
        {complaint && <History messages={complaint.messages} />}
        <Paper withBorder p="md">
          {mayWrite && !running && (
            <Text c="dimmed" mb="xs">
              Jelaskan apa yang kurang, rusak, atau tidak sesuai. Serah terima berhenti sampai komplain
              diakhiri.
            </Text>
          )}
          {mayWrite ? (
            <MessageBox
              proposed={running ? '' : (shortfall ?? '')}
              orderId={orderId}
              button={running ? 'Kirim' : 'Kirim komplain'}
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
  const hasNone = thread.isError && failureOf(thread.error).kind === 'not-found';
  const show = (complaint: Complaint | null): ReactNode => (
    <Thread order={order} complaint={complaint} isSeller={isSeller} />
  );
  return hasNone ? show(null) : <Loaded query={thread}>{show}</Loaded>;
}

export function ComplaintPage(): ReactNode {
  return <Loaded query={useOrder()}>{(order) => <OrderComplaint order={order} />}</Loaded>;
}
