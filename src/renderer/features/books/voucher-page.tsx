import { Group, Select, Stack, Table, Text } from '@mantine/core';
import { IconBook2, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { UNNAMED_SOURCE, withoutDashes } from '@/shared/domain/books/arkas';
import { linkGroups } from '@/shared/domain/books/matching';
import {
  isBought,
  KIND_NAMES,
  SPENDING_KINDS,
  type SpendingKind,
} from '@/shared/domain/books/spending-kinds';
import { namedOrder, orderKey } from '@/shared/domain/books/spj';
import {
  checkVoucher,
  describe,
  kindOf,
  taxOf,
  vouchersIn,
  type BookedVoucher,
} from '@/shared/domain/books/vouchers';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { invoke } from '../../lib/bridge';
import { holderPath, withQuery } from '../../lib/paths';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { Empty } from '../../ui/empty';
import { Totals } from '../../ui/facts';
import { Columns, PageHeader, Section } from '../../ui/layout';
import { Money } from '../../ui/money';
import { ButtonLink, Caption, Notice } from '../../ui/presets';
import { BundleButton, FolderButton } from '../papers/archive/archive-buttons';
import { ChecklistButton } from '../papers/archive/checklist-editor';
import { ChecklistTable } from '../papers/archive/checklist-table';
import { FetchButton } from '../papers/archive/fetch-button';
import { PurchaseName } from '../papers/archive/files-table';
import { HolderFindings } from '../papers/archive/findings';
import { OwnPapersLink } from '../papers/archive/own-papers-link';
import { useArchiveChange, useSchoolCaption } from '../papers/archive/use-archive';
import { WithSchool, YearOfBooks } from './books-frame';
import { MovePapers, PickPurchases, RecordFromVoucher } from './linking';
import { useVoucherParam } from './voucher-param';

interface VoucherProps {
  voucher: BookedVoucher;
  books: YearBooks;
}

function Purchases({ voucher, books }: VoucherProps): ReactNode {
  const group = linkGroups(vouchersIn(books)).find(({ vouchers }) => vouchers.includes(voucher));
  const siblings = group?.vouchers.filter((each) => each !== voucher).map(({ no }) => no) ?? [];
  return (
    <Section title="Belanja yang dibukukan">
      <Stack gap="xs">
        {voucher.purchases.map((file) => (
          <div key={orderKey(file.order)}>
            <PurchaseName file={file} />
            <Money amount={file.order.total} />
          </div>
        ))}
        {siblings.length > 0 && <Text c="dimmed">Dibukukan bersama {siblings.join(', ')}.</Text>}
        {!!group?.difference && (
          <Notice color="orange" role="note">
            Buku kas {group.difference > 0 ? 'lebih' : 'kurang'} {formatRupiah(Math.abs(group.difference))}{' '}
            dari belanjanya.
          </Notice>
        )}
        {!group && <Text c="dimmed">Belum tertaut ke pesanan atau nota.</Text>}
        <Group gap="xs">
          <PickPurchases voucher={voucher} books={books} />
          {!group && <RecordFromVoucher voucher={voucher.ref} />}
        </Group>
      </Stack>
    </Section>
  );
}

function KindSelect({ voucher }: Pick<VoucherProps, 'voucher'>): ReactNode {
  const change = useArchiveChange((scope, kind: SpendingKind) =>
    invoke('books.setKind', { ...scope, voucher: voucher.ref, kind }),
  );
  return (
    <Section title="Jenis belanja">
      <Select
        aria-label="Jenis belanja"
        data={KIND_NAMES.map((value) => ({ value, label: SPENDING_KINDS[value] }))}
        value={change.isPending ? change.variables : kindOf(voucher)}
        onChange={(kind) => kind && change.mutate(kind)}
      />
      <Caption mt={4}>Menentukan berkas yang diminta. Awalnya ditebak dari kode rekening dan uraian.</Caption>
    </Section>
  );
}

/** Papers are attached down a pile of receipts, so the next voucher is one click away. */
function Neighbours({ voucher, books }: VoucherProps): ReactNode {
  const all = vouchersIn(books).filter(({ ref }) => ref.source === voucher.ref.source);
  const [before, after] = [-1, 1].map((step) => all[all.indexOf(voucher) + step]);
  if (!before && !after) return null;
  const link = ({ no, ref }: BookedVoucher, which: string): ComponentProps<typeof ButtonLink> => ({
    to: holderPath({ voucher: ref }),
    variant: 'default',
    'aria-label': `Bukti ${which}: ${no}`,
    children: no,
  });
  return (
    <Group gap="xs" grow>
      {before && <ButtonLink {...link(before, 'sebelumnya')} leftSection={<IconChevronLeft size={16} />} />}
      {after && <ButtonLink {...link(after, 'berikutnya')} rightSection={<IconChevronRight size={16} />} />}
    </Group>
  );
}

function VoucherView({ voucher, books }: VoucherProps): ReactNode {
  const { no, ref, date, rows, total, file, purchases } = voucher;
  const [only, another] = purchases;
  // A purchase that is booked whole keeps the papers, so that they follow it if it is linked anew.
  const holder =
    only && !another && only.vouchers?.[1] === undefined ? namedOrder(only.order) : { voucher: ref };
  const kind = kindOf(voucher);
  const caption = useSchoolCaption() ?? '';
  const codes = rows.map(({ activity, account }) =>
    [activity, books.names[activity ?? ''], account].filter(Boolean).join(' · '),
  );
  const side = (
    <>
      <Neighbours voucher={voucher} books={books} />
      <KindSelect voucher={voucher} />
      {(isBought(kind) || only) && <Purchases voucher={voucher} books={books} />}
    </>
  );
  return (
    <>
      <PageHeader
        title={`Bukti ${no}`}
        subtitle={`${describe(voucher)}: ${formatRupiah(total)}, ${formatLongDate(date)}${ref.source === UNNAMED_SOURCE ? '' : `, ${ref.source}`}. ${caption}`}
        parent={{
          to: withQuery('/buku-kas', { tahun: String(books.year), bulan: ref.month.slice(5) }),
          label: 'Buku kas',
        }}
      >
        <FolderButton order={holder} />
        {only && <FetchButton files={purchases} />}
        <OwnPapersLink of={{ voucher: ref }} />
        <BundleButton of={{ voucher: ref }} />
      </PageHeader>
      {file && file.total !== total && file.attachments.length > 0 && (
        <Notice color="orange" role="note" mb="sm">
          <Group justify="space-between">
            Saat dilampiri, bukti ini berjumlah {formatRupiah(file.total)}. Periksa apakah lampirannya masih
            sesuai.
            <MovePapers file={file} books={books} />
          </Group>
        </Notice>
      )}
      <Columns side={side}>
        <Section title="Kelengkapan" aside={<ChecklistButton checklists={books.checklists} kind={kind} />}>
          <ChecklistTable items={checkVoucher(voucher, books.checklists)} holder={holder} year={books.year} />
        </Section>
        <HolderFindings holder={{ voucher: ref }} year={books.year} />
        <Section title="Rincian di buku kas">
          <DataTable mb="xs" verticalSpacing={4} style={{ overflowWrap: 'anywhere' }}>
            {rows.map(({ text, amount }, index) => (
              <Table.Tr key={index}>
                <Table.Td pl={0}>
                  {codes[index] !== codes[index - 1] && <Caption>{codes[index]}</Caption>}
                  {withoutDashes(text)}
                </Table.Td>
                <MoneyCell pr={0} amount={amount} style={{ verticalAlign: 'bottom' }} />
              </Table.Tr>
            ))}
          </DataTable>
          <Totals lines={{ 'PPN di dalam jumlah': taxOf(voucher) || undefined }} total={total} />
        </Section>
      </Columns>
    </>
  );
}

function AskedVoucher({ books }: { books: YearBooks }): ReactNode {
  const voucher = useVoucherParam(books);
  return voucher ? (
    <VoucherView voucher={voucher} books={books} />
  ) : (
    <Empty
      icon={<IconBook2 />}
      title="Bukti ini tidak ada di buku kas"
      description="Mungkin nomornya berubah saat direvisi. Lampirannya tetap tersimpan, dan tercantum di Pencocokan."
      link={{ to: withQuery('/pencocokan', { tahun: String(books.year) }), label: 'Buka Pencocokan' }}
    />
  );
}

export function VoucherPage(): ReactNode {
  return (
    <WithSchool>{() => <YearOfBooks>{(books) => <AskedVoucher books={books} />}</YearOfBooks>}</WithSchool>
  );
}
