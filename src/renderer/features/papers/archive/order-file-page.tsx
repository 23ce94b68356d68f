import { Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { Facts } from '@/renderer/ui/facts';
import { Columns, PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { ArchiveView } from '@/shared/bridge/papers';
import { checkOrder, namedOrder, orderKey, type OrderFile, type Paper } from '@/shared/domain/books/spj';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { DocumentDialog } from '../documents/document-dialog';
import { BundleButton, FolderButton } from './archive-buttons';
import { ArchiveNotes } from './archive-notes';
import { BookingFields } from './booking-fields';
import { ChecklistButton } from './checklist-editor';
import { ChecklistTable, PaperLink } from './checklist-table';
import { FetchButton } from './fetch-button';
import { useArchive } from './use-archive';
import { useOtherServer } from './use-other-server';
import { VoucherField } from './voucher-field';

function OrderFileView({ file, view }: { file: OrderFile; view: ArchiveView }): ReactNode {
  const { order } = file;
  const { checklist } = view;
  const named = namedOrder(order);
  const otherServer = useOtherServer()(order);
  const [opened, setOpened] = useState<Paper | null>(null);
  const bundled = checkOrder(file, checklist).flatMap(({ papers }) => papers);
  const others = file.papers.filter((paper) => !bundled.includes(paper));

  const side = (
    <>
      <Section title="Pembukuan">
        <Stack gap="sm">
          <VoucherField file={file} label="Nomor bukti" description="Seperti di Buku Kas Umum." />
          <BookingFields file={file} />
          <Facts
            facts={{
              ...(otherServer !== null && { Server: otherServer }),
              Uraian: order.goods,
              'Sumber dana': order.funding,
              'Tanggal bayar': order.paymentDate ? formatDate(order.paymentDate) : 'Belum dibayar',
              Jumlah: formatRupiah(order.total),
            }}
          />
          {otherServer === null && <TextLink to={orderPath(order.orderId)}>Buka pesanannya</TextLink>}
        </Stack>
      </Section>
      {others.length > 0 && (
        <Section title="Juga di arsip">
          <Stack gap={2} align="flex-start">
            <Caption>Versi lama, dan dokumen di luar daftar periksa. Tidak masuk bundel.</Caption>
            {others.map((paper) => (
              <PaperLink key={paper.file} paper={paper} onOpen={setOpened} />
            ))}
          </Stack>
        </Section>
      )}
    </>
  );
  return (
    <>
      <PageHeader
        title={`SPJ ${order.orderNo}`}
        badge={<StatusBadge status={order.status} />}
        subtitle={order.merchantName}
        parent={{ to: '/arsip', label: 'Arsip dan SPJ' }}
      >
        <FolderButton order={named} />
        <FetchButton files={[file]} />
        <BundleButton of={named} />
      </PageHeader>
      <ArchiveNotes view={view} />
      <Columns side={side}>
        <Section title="Kelengkapan" aside={<ChecklistButton checklist={checklist} />}>
          <ChecklistTable file={file} checklist={checklist} onOpen={setOpened} />
        </Section>
      </Columns>
      {opened && (
        <DocumentDialog
          title={opened.title}
          what={{ archived: { ...named, file: opened.file } }}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

export function OrderFilePage(): ReactNode {
  const { orderNo = '' } = useParams();
  const params = useListParams();
  const archive = useArchive({ orderNo, orderId: params.get('id'), serverId: params.get('server') });
  return (
    <Loaded query={archive}>
      {(view) =>
        view.files.map((file) => <OrderFileView key={orderKey(file.order)} file={file} view={view} />)
      }
    </Loaded>
  );
}
