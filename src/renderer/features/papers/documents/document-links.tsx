import { Group, NavLink } from '@mantine/core';
import { IconFileTypePdf, IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { archivePath, documentPath } from '@/renderer/lib/paths';
import { Section } from '@/renderer/ui/layout';
import { TextLink } from '@/renderer/ui/presets';
import { uploadsOf, type Order } from '@/shared/api/shapes/order';
import { buyerMay, type Role } from '@/shared/domain/orders/order-actions';
import { DOCUMENTS, visibleDocuments } from '@/shared/domain/orders/order-documents';
import { LabelsButton } from './labels-button';
import { PrintSetButton, WarehouseButton } from './print-set-button';
import { PrintedCaption } from './printed-caption';

export function DocumentLinks({ order, role }: { order: Order; role: Role }): ReactNode {
  const links = [
    ...visibleDocuments(order.sentStatus ?? order.status, order.compareId !== null)
      // Until it is asked for, the cancellation letter belongs in the dialog that asks.
      .filter((kind) => kind !== 'closing' || !buyerMay('requestClosing', order.status))
      .map((kind) => ({ kind, title: DOCUMENTS[kind].title, icon: IconFileTypePdf })),
    ...uploadsOf(order).map((upload) => ({ ...upload, icon: IconPaperclip })),
  ];
  if (links.length === 0) return null;
  const aside =
    role === 'seller' ? (
      <PrintSetButton orders={[order]} size="xs" />
    ) : (
      <TextLink to={archivePath({ orderNo: order.orderNo, orderId: order.id })}>Berkas SPJ</TextLink>
    );
  return (
    <Section title="Dokumen" aside={aside}>
      {links.map(({ kind, title, icon: KindIcon }) => (
        <NavLink
          key={kind}
          component={Link}
          to={documentPath(order.id, kind)}
          label={title}
          c="var(--mantine-color-anchor)"
          px={4}
          py={4}
          leftSection={<KindIcon size={18} stroke={1.6} />}
        />
      ))}
      {role === 'seller' && (
        <Group gap="xs" mt="xs">
          <WarehouseButton orders={[order]} size="xs" />
          <LabelsButton orders={[order]} size="xs" />
          <PrintedCaption orderId={order.id} />
        </Group>
      )}
    </Section>
  );
}
