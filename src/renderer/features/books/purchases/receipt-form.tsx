import {
  Autocomplete,
  Box,
  Checkbox,
  Grid,
  Group,
  Select,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { archivePath } from '@/renderer/lib/paths';
import { DayInput } from '@/renderer/ui/day-input';
import { Section } from '@/renderer/ui/layout';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Notice, TextList } from '@/renderer/ui/presets';
import { SaveBar } from '@/renderer/ui/save-bar';
import { toast } from '@/renderer/ui/toast';
import type { YearBooks } from '@/shared/bridge/books';
import { UNNAMED_SOURCE, withoutDashes } from '@/shared/domain/books/arkas';
import { RECEIPT_LIMITS, receiptTotal } from '@/shared/domain/books/receipt';
import type { NamedOrder } from '@/shared/domain/books/spj';
import type { BookedVoucher } from '@/shared/domain/books/vouchers';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { ReceiptTotals } from '../../papers/archive/receipt-section';
import { useArchiveChange, useSchoolToday } from '../../papers/archive/use-archive';
import { DocumentView, useDocument } from '../../papers/documents/viewer';
import { ReceiptLines } from './receipt-lines';
import { ReceiptScans } from './receipt-scans';
import { readValues, type ReceiptValues } from './receipt-values';

function InvoicePage({ handle }: { handle: string }): ReactNode {
  return (
    <Box pos="sticky" top={70} style={{ '--viewer-inset': '190px' }}>
      <DocumentView query={useDocument({ held: handle })} title="Faktur" />
    </Box>
  );
}

interface ReceiptFormProps {
  books: YearBooks;
  npsn: string | null;
  /** The voucher that it is recorded from, and will be linked to. */
  voucher: BookedVoucher | undefined;
  initial: ReceiptValues;
  draft: ReceiptValues | null;
  onDraft: (values: ReceiptValues | null) => void;
  onDiscard: () => void;
}

const distinct = (texts: (string | null)[]): string[] =>
  [...new Set(texts.flatMap((text) => text || []))].sort();

export function ReceiptForm({
  books,
  npsn,
  voucher,
  initial,
  draft,
  onDraft,
  onDiscard,
}: ReceiptFormProps): ReactNode {
  const navigate = useNavigate();
  const form = useForm<ReceiptValues>({
    initialValues: draft ?? initial,
    validate: (values) => readValues(values).errors,
    onValuesChange: onDraft,
  });
  async function leaveFor(order: Required<NamedOrder>): Promise<void> {
    onDraft(null);
    await navigate(archivePath(order), { replace: true });
  }
  const { id, scans, invoice, funding, isPaid } = form.values;
  const { receipt } = readValues(form.values);
  const save = useArchiveChange(async (scope) => {
    await leaveFor(
      await invoke('books.savePurchase', { ...scope, id, receipt, scans, voucher: voucher?.ref }),
    );
    toast.success('Belanja tersimpan');
  });
  const total = receiptTotal(receipt);
  const today = useSchoolToday();
  const warnings = [
    receipt.date > today && `Tanggal ${formatLongDate(receipt.date)} belum tiba. Periksa tanggalnya.`,
    ...(invoice?.doubts ?? []),
    invoice !== null &&
      invoice.total !== total &&
      `Total di faktur ${formatRupiah(invoice.total)}, tetapi isian ini berjumlah ${formatRupiah(total)}.`,
    voucher !== undefined &&
      voucher.total !== total &&
      `Bukti ${voucher.no} berjumlah ${formatRupiah(voucher.total)}, tetapi isian ini ${formatRupiah(total)}.`,
  ].filter(Boolean);
  const sources = distinct([funding, ...books.balances.map(({ source }) => source)]).filter(
    (name) => name !== UNNAMED_SOURCE,
  );
  const planned = books.balances.flatMap(({ lines }) =>
    lines.map((line) => (line.planned ? withoutDashes(line.text) : null)),
  );

  return (
    <form
      noValidate
      onSubmit={form.onSubmit(
        () => save.mutate(),
        (errors) => form.getInputNode(Object.keys(errors)[0] ?? '')?.focus(),
      )}
    >
      <Grid>
        <Grid.Col span={{ base: 12, lg: invoice ? 7 : 12 }}>
          <Stack>
            <Section title="Nota atau faktur">
              <Stack gap="sm">
                <ReceiptScans form={form} npsn={npsn} onAttached={leaveFor} />
                {invoice && (
                  <Notice role="note">
                    Isian ini dibaca dari faktur. Cocokkan dengan halamannya sebelum menyimpan.
                  </Notice>
                )}
                {voucher && !invoice && (
                  <Notice role="note">
                    Buku kas tidak menyebut banyaknya barang. Rincian di bawah memakai harga RKAS, atau
                    ditulis 1 jika harganya tidak diketahui. Cocokkan dengan notanya.
                  </Notice>
                )}
                <SimpleGrid cols={{ base: 2, lg: invoice ? 2 : 3 }} verticalSpacing="xs">
                  <Autocomplete
                    label="Penyedia"
                    withAsterisk
                    limit={8}
                    maxLength={RECEIPT_LIMITS.name}
                    data={distinct(books.files.map(({ order }) => order.merchantName))}
                    {...form.getInputProps('seller')}
                  />
                  <DayInput
                    label={isPaid ? 'Tanggal bayar' : 'Tanggal nota'}
                    withAsterisk
                    {...form.getInputProps('date')}
                  />
                  <TextInput
                    label="Nomor nota atau faktur"
                    maxLength={RECEIPT_LIMITS.name}
                    {...form.getInputProps('receiptNo')}
                  />
                  <Select
                    label="Sumber dana"
                    placeholder="Belum ditentukan"
                    clearable
                    clearButtonProps={{ 'aria-label': 'Kosongkan sumber dana' }}
                    data={sources}
                    {...form.getInputProps('funding')}
                  />
                  <TextInput
                    label="Nomor pesanan SIPLah"
                    placeholder="Kosongkan untuk toko biasa"
                    maxLength={RECEIPT_LIMITS.name}
                    {...form.getInputProps('orderNo')}
                  />
                  <Checkbox
                    label="Sudah dibayar"
                    mt={32}
                    {...form.getInputProps('isPaid', { type: 'checkbox' })}
                  />
                </SimpleGrid>
              </Stack>
            </Section>
            <Section title="Rincian">
              <ReceiptLines form={form} planned={distinct(planned)} />
              <Group justify="space-between" align="flex-start" mt="sm">
                <Stack gap="xs">
                  <Group gap="xs" align="flex-start">
                    <MoneyInput label="PPN" w={140} {...form.getInputProps('tax')} />
                    <MoneyInput label="Potongan" w={140} {...form.getInputProps('discount')} />
                  </Group>
                  <Checkbox
                    label="Harga sudah termasuk PPN"
                    {...form.getInputProps('isTaxIncluded', { type: 'checkbox' })}
                  />
                </Stack>
                <Box w={250}>
                  <ReceiptTotals receipt={receipt} />
                </Box>
              </Group>
              {warnings.length > 0 && (
                <Notice color="orange" role="note" mt="sm">
                  <TextList items={warnings} />
                </Notice>
              )}
            </Section>
            <SaveBar
              label="Simpan belanja"
              changed={draft !== null || form.isDirty()}
              busy={save.isPending}
              uploaded={null}
              onDiscard={onDiscard}
            />
          </Stack>
        </Grid.Col>
        {invoice && (
          <Grid.Col span={{ base: 12, lg: 5 }}>
            <InvoicePage handle={invoice.handle} />
          </Grid.Col>
        )}
      </Grid>
    </form>
  );
}
