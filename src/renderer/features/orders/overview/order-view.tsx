import { Box, Divider, Group, Paper, Stack, Stepper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { serverNow, useServer } from '@/renderer/lib/session';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { useRead } from '@/renderer/lib/use-read';
import { DateText } from '@/renderer/ui/date-text';
import { Facts } from '@/renderer/ui/facts';
import { Columns, PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { StatusBadge } from '@/renderer/ui/status-badge';
import type { Order } from '@/shared/api/shapes/order';
import { dayOf, formatDate } from '@/shared/domain/dates';
import { formatEtd } from '@/shared/domain/orders/couriers';
import { daysBetween, deliveryDue } from '@/shared/domain/orders/deadlines';
import type { Role } from '@/shared/domain/orders/order-actions';
import { documentNumber } from '@/shared/domain/orders/order-documents';
import { ORDER_STAGES, progressOf } from '@/shared/domain/orders/order-progress';
import { BILLED_STATUSES, isOneOf, SETTLED_STATUSES } from '@/shared/domain/orders/order-status';
import { overdueSince } from '@/shared/domain/orders/work-queue';
import { OrderNegotiation } from '../../buying/negotiation/order-negotiation';
import { OrderAgainButton } from '../../buying/shopping-list/order-again-button';
import { DocumentLinks } from '../../papers/documents/document-links';
import { PracticePanel } from '../../practice/practice-panel';
import { AmountWarning } from '../amount-warning';
import { RequestedTotal } from '../changes/requested-total';
import { PastComplaintLink } from '../complaints/past-complaint-link';
import { OrderBill } from '../order-bill';
import { OrderLines } from '../order-lines';
import { UnsentNotice } from '../unsent-notice';
import { EventList } from './event-list';
import { Tracking } from './tracking';

function History({ orderId }: { orderId: string }): ReactNode {
  const history = useRead(`${useOrdersArea()}.history`, { orderId });
  return (
    <Section title="Riwayat">
      <Loaded query={history} height={100}>
        {(entries) => (
          <EventList
            none="Belum ada riwayat."
            events={entries.map(({ description, createdAt, by }) => ({
              what: description,
              at: createdAt,
              detail: by,
            }))}
          />
        )}
      </Loaded>
    </Section>
  );
}

function SellerContact({ merchant: { phone, email, address, npwp } }: Pick<Order, 'merchant'>): ReactNode {
  if (!phone && !email && !address && !npwp) return null;
  return (
    <Section title="Penjual">
      <Facts facts={{ Telepon: phone, 'E-mail': email, 'Alamat toko': address, NPWP: npwp }} />
    </Section>
  );
}

function Details({ order }: { order: Order }): ReactNode {
  const isSettled = isOneOf(order.status, SETTLED_STATUSES);
  return (
    <Section title="Rincian">
      <Facts
        facts={{
          'Sumber dana': order.funding,
          'Kegiatan RKAS': [...new Set(order.items.flatMap(({ activity }) => activity?.name ?? []))].join(
            '\n',
          ),
          Perbandingan:
            order.compared
              .map(({ name, isSelected }) => (isSelected ? `${name} (dipilih)` : name))
              .join('\n') ||
            (order.compareId !== null && 'Dipilih lewat perbandingan penyedia'),
          'Tanpa pembanding': order.singleSourceReason,
          'Batas waktu': !!order.timeLimit && (
            <>
              {order.timeLimit} hari, sampai <DateText date={deliveryDue(order)} />
            </>
          ),
          Kurir: order.courier.name,
          'Lama kirim': order.courier.etd && formatEtd(order.courier.etd),
          'Nomor resi': order.courier.waybill,
          Alamat: order.address,
          Catatan: order.note,
          'Nomor BAST': isOneOf(order.status, BILLED_STATUSES) && documentNumber(order, 'BAST'),
          'Nomor faktur': isSettled && documentNumber(order, 'INV'),
          'Nomor kuitansi': isSettled && documentNumber(order, 'KWI'),
          'Tanggal bayar': order.paymentDate && formatDate(order.paymentDate),
        }}
      />
    </Section>
  );
}

/** In place of the sentences that would claim someone else has the step already. */
const SAYS_UNSENT: Record<string, string> = {
  paid: 'Bukti pembayaran menunggu di antrean kirim. Tidak perlu membayar lagi.',
  complained: 'Pesan komplain menunggu di antrean kirim.',
};

interface OrderViewProps {
  order: Order;
  role: Role;
  /** What the viewer can do now, with the one primary step last. */
  actions: ReactNode;
  /** The user should weigh it before acting. */
  notice?: ReactNode;
  /** Sections of the viewer's own, under the bill. */
  children?: ReactNode;
}

/** An order as both its school and its shop see it. */
export function OrderView({ order, role, actions, notice, children }: OrderViewProps): ReactNode {
  const { stage, says } = progressOf(order.status, useServer().practice);
  const due = overdueSince(order, serverNow());
  const otherParty = role === 'buyer' ? order.merchant.name : order.schoolName;
  return (
    <>
      <PageHeader
        title={`Pesanan ${order.orderNo}`}
        badge={<StatusBadge status={order.status} isUnsent={order.unsent.length > 0} />}
        subtitle={[otherParty, order.orderedAt && `dipesan ${formatDate(order.orderedAt)}`]
          .filter(Boolean)
          .join(' · ')}
        parent={{ to: '/pesanan', label: 'Semua pesanan' }}
      >
        {role === 'buyer' && <OrderAgainButton order={order} />}
      </PageHeader>
      <UnsentNotice orderId={order.id} />
      <Paper component="section" aria-label="Langkah berikutnya" withBorder p="md" mb="md">
        {stage !== null && (
          <>
            <Stepper
              inert
              active={stage}
              size="xs"
              iconSize={24}
              allowNextStepsSelect={false}
              wrap={false}
              styles={{
                separator: { marginInline: 8 },
                stepBody: { marginInlineStart: 6 },
                stepLabel: { whiteSpace: 'nowrap' },
              }}
            >
              {ORDER_STAGES.map((label) => (
                <Stepper.Step key={label} label={label} />
              ))}
            </Stepper>
            <Divider my="sm" />
          </>
        )}
        <Group justify="space-between" gap="sm">
          <Box flex={1} miw={260}>
            <Text fw={500}>{(order.unsent.length > 0 && SAYS_UNSENT[order.status]) || says[role]}</Text>
            {order.endReason && <Text c="dimmed">Alasan: {order.endReason}</Text>}
            {order.status === 'payment_problem' && order.paymentNote && (
              <Text c="red">{order.paymentNote}</Text>
            )}
            {due !== null && (
              <Text c="red" fw={600}>
                Terlambat {daysBetween(due, dayOf(serverNow()))} hari. Barang seharusnya tiba{' '}
                {formatDate(due)}.
              </Text>
            )}
            <RequestedTotal order={order} />
            {notice}
          </Box>
          <Group gap="xs">{actions}</Group>
        </Group>
      </Paper>
      <Columns
        side={
          <>
            {order.unsent.length === 0 && <PracticePanel order={order} />}
            <DocumentLinks order={order} role={role} />
            <PastComplaintLink order={order} role={role} />
            <Details order={order} />
            {role === 'buyer' && <SellerContact merchant={order.merchant} />}
          </>
        }
      >
        <OrderNegotiation order={order} />
        <Section title="Barang dan tagihan">
          <OrderLines order={order} />
          <Divider mb="sm" />
          <Stack maw={320} ml="auto" gap="xs">
            <OrderBill order={order} />
            <AmountWarning order={order} />
          </Stack>
        </Section>
        {children}
        <Tracking order={order} role={role} />
        <History orderId={order.id} />
      </Columns>
    </>
  );
}
