import { Badge, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { orderPath, voucherPath, withQuery } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { Facts } from '@/renderer/ui/facts';
import { Columns, PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { ArchiveView } from '@/shared/bridge/papers';
import { isPurchase, namedOrder, orderKey, type OrderFile } from '@/shared/domain/books/spj';
import { checkPurchase, voucherKey, vouchersBooking } from '@/shared/domain/books/vouchers';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { BundleButton, FolderButton } from './archive-buttons';
import { ArchiveNotes } from './archive-notes';
import { BookingFields, LineCodes, RemarkFields } from './booking-fields';
import { ChecklistButton } from './checklist-editor';
import { ChecklistTable, PaperLink } from './checklist-table';
import { FetchButton } from './fetch-button';
import { HolderFindings } from './findings';
import { OwnPapersLink } from './own-papers-link';
import { ReceiptSection } from './receipt-section';
import { useArchive, useIsOwnSchool, useSchool } from './use-archive';
import { useOtherServer } from './use-other-server';
import { VoucherField } from './voucher-field';

function OrderFileView({ file, view }: { file: OrderFile; view: ArchiveView }): ReactNode {
  const { order, receipt } = file;
  const named = namedOrder(order);
  const otherServer = useOtherServer()(order);
  const isOnScreen = useIsOwnSchool() && otherServer === null && !receipt;
  const { kind, items } = checkPurchase(file, view);
  const bundled = items.flatMap(({ papers }) => papers.map((paper) => paper.file));
  const others = file.papers.filter((paper) => !bundled.includes(paper.file));

  const side = (
    <>
      <Section title="Pembukuan">
        <Stack gap="sm">
          <VoucherField file={file} label="Nomor bukti" description="Seperti di Buku Kas Umum." />
          {vouchersBooking(file, view).map(({ ref, no, date, total }) => (
            <TextLink key={voucherKey(ref)} to={voucherPath(ref)}>
              {no}, {formatDate(date)}, {formatRupiah(total)}
            </TextLink>
          ))}
          {!file.isBooked && <BookingFields file={file} />}
          <RemarkFields file={file} />
          <Facts
            facts={{
              ...(otherServer !== null && { Server: otherServer }),
              Uraian: !receipt && order.goods,
              'Nomor nota': receipt?.receiptNo,
              'Sumber dana': order.funding,
              'Tanggal bayar': order.paymentDate ? formatDate(order.paymentDate) : 'Belum dibayar',
              'Tanggal BAST': order.bastDate && formatDate(order.bastDate),
              Jumlah: formatRupiah(order.total),
              Ditransfer: order.transferred && formatRupiah(order.transferred),
            }}
          />
          {isOnScreen && <TextLink to={orderPath(order.orderId)}>Buka pesanannya</TextLink>}
        </Stack>
      </Section>
      {others.length > 0 && (
        <Section title="Juga di arsip">
          <Stack gap={2} align="flex-start">
            <Caption>Versi lama, dan dokumen di luar daftar periksa. Tidak masuk bundel.</Caption>
            {others.map((paper) => (
              <PaperLink key={paper.file} paper={{ ...paper, holder: named }} />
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
        badge={receipt ? <Badge color="gray">Dicatat sendiri</Badge> : <StatusBadge status={order.status} />}
        subtitle={order.merchantName}
        parent={{ to: withQuery('/arsip', { tahun: String(view.year) }), label: 'Arsip dan SPJ' }}
      >
        <FolderButton order={named} />
        <FetchButton files={[file]} />
        {isPurchase(file) && <OwnPapersLink of={named} />}
        <BundleButton of={named} />
      </PageHeader>
      <ArchiveNotes view={view} />
      <Columns side={side}>
        {receipt && <ReceiptSection order={order} receipt={receipt} />}
        <Section title="Kelengkapan" aside={<ChecklistButton checklists={view.checklists} kind={kind} />}>
          <ChecklistTable items={items} holder={named} year={view.year} />
        </Section>
        <HolderFindings holder={named} year={view.year} />
        {!file.isBooked && <LineCodes file={file} />}
      </Columns>
    </>
  );
}

export function OrderFilePage(): ReactNode {
  const { orderNo = '' } = useParams();
  const params = useListParams();
  const archive = useArchive(useSchool(), {
    orderNo,
    orderId: params.get('id'),
    serverId: params.get('server'),
  });
  return (
    <Loaded query={archive}>
      {(view) =>
        view.files.map((file) => <OrderFileView key={orderKey(file.order)} file={file} view={view} />)
      }
    </Loaded>
  );
}
