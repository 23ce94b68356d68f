import { Box, Button, Divider, Group, Paper, Stack, Stepper, Text, Timeline } from '@mantine/core';
import { IconFileTypePdf } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '@/shared/api/shapes/order';
import { formatDate, formatDateTime } from '@/shared/domain/dates';
import type { Role } from '@/shared/domain/order-actions';
import { documentNumber, DOCUMENTS, visibleDocuments } from '@/shared/domain/order-documents';
import { ORDER_STAGES, progressOf } from '@/shared/domain/order-progress';
import { BILLED_STATUSES, isOneOf } from '@/shared/domain/order-status';
import { documentPath } from '../../lib/paths';
import { useRead } from '../../lib/use-read';
import { Facts } from '../../ui/facts';
import { Columns, PageHeader, Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { AmountWarning } from './amount-warning';
import { OrderNegotiation } from '../negotiation/order-negotiation';
import { OrderBill } from './order-bill';
import { OrderLines } from './order-lines';
import { StatusBadge } from './status-badge';
import { useOrdersArea } from './use-order';

export function DocumentLinks({ order }: { order: Order }): ReactNode {
  const kinds = visibleDocuments(order.status);
  if (kinds.length === 0) return null;
  return (
    <Section title="Dokumen">
      <Stack gap={6}>
        {kinds.map((kind) => (
          <Button
            key={kind}
            component={Link}
            to={documentPath(order.id, kind)}
            variant="default"
            justify="flex-start"
            leftSection={<IconFileTypePdf size={18} />}
          >
            {DOCUMENTS[kind].title}
          </Button>
        ))}
      </Stack>
    </Section>
  );
}

function History({ orderId }: { orderId: string }): ReactNode {
  const history = useRead(`${useOrdersArea()}.history`, { orderId });
  return (
    <Section title="Riwayat">
      <Loaded query={history} height={100}>
        {(entries) =>
          entries.length === 0 ? (
            <Text c="dimmed">Belum ada riwayat.</Text>
          ) : (
            <Timeline bulletSize={12} lineWidth={2} styles={{ item: { marginTop: 0, paddingBottom: 10 } }}>
              {entries.map(({ id, description, createdAt, by }) => (
                <Timeline.Item key={id}>
                  <Text lh={1.2}>{description}</Text>
                  <Text size="xs" c="dimmed">
                    {formatDateTime(createdAt)}
                    {by && ` · ${by}`}
                  </Text>
                </Timeline.Item>
              ))}
            </Timeline>
          )
        }
      </Loaded>
    </Section>
  );
}

function Details({ order }: { order: Order }): ReactNode {
  return (
    <Section title="Rincian">
      <Facts
        facts={{
          'Sumber dana': order.funding,
          'Kegiatan RKAS': [...new Set(order.items.flatMap(({ activity }) => activity?.name ?? []))].join(
            '\n',
          ),
          Perbandingan: order.compareId !== null && 'Dipilih lewat perbandingan penyedia',
          'Tanpa pembanding': order.singleSourceReason,
          'Batas waktu': order.timeLimit !== null && `${order.timeLimit} hari`,
          Kurir: order.courier.name,
          'Nomor resi': order.courier.waybill,
          Alamat: order.address,
          Catatan: order.note,
          'Nomor BAST': isOneOf(order.status, BILLED_STATUSES) && documentNumber(order, 'BAST'),
          'Tanggal bayar': order.paymentDate && formatDate(order.paymentDate),
        }}
      />
    </Section>
  );
}

interface OrderViewProps {
  order: Order;
  role: Role;
  /** What the viewer can do now, with the one primary step last. */
  actions: ReactNode;
  /** Something to weigh before acting. */
  notice?: ReactNode;
}

/** An order as both its school and its shop see it. */
export function OrderView({ order, role, actions, notice }: OrderViewProps): ReactNode {
  const { stage, says } = progressOf(order.status);
  const otherParty = role === 'buyer' ? order.merchant.name : order.schoolName;
  return (
    <>
      <PageHeader
        title={`Pesanan ${order.orderNo}`}
        badge={<StatusBadge status={order.status} />}
        subtitle={[otherParty, order.orderedAt && `dipesan ${formatDate(order.orderedAt)}`]
          .filter(Boolean)
          .join(' · ')}
        parent={{ to: '/pesanan', label: 'Semua pesanan' }}
      />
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
            <Text fw={500}>{says[role]}</Text>
            {order.endReason && <Text c="dimmed">Alasan: {order.endReason}</Text>}
            {notice}
          </Box>
          <Group gap="xs">{actions}</Group>
        </Group>
      </Paper>
      <Columns
        side={
          <>
            <DocumentLinks order={order} />
            <Details order={order} />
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
        <History orderId={order.id} />
      </Columns>
    </>
  );
}
