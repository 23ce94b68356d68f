import { Button, Checkbox, Group, SimpleGrid, Table, Text, TextInput } from '@mantine/core';
import { useForm, type GetInputPropsReturnType, type UseFormReturnType } from '@mantine/form';
import { IconPlus, IconPrinter } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { DayInput } from '@/renderer/ui/day-input';
import { showFirstError } from '@/renderer/ui/form-errors';
import { Loaded } from '@/renderer/ui/loaded';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Caption, Notice } from '@/renderer/ui/presets';
import { DiscardButton } from '@/renderer/ui/save-bar';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import type { BillsView, PaperSubject } from '@/shared/bridge/own-papers';
import { isSameName, PAYEE_LIMITS as LIMITS, type Payee } from '@/shared/domain/books/payees';
import { voucherKey } from '@/shared/domain/books/vouchers';
import { formatRupiah } from '@/shared/domain/money';
import { FROM_DISK, useSchool, useSchoolToday } from '../../papers/archive/use-archive';
import { draftOf, instructionDraft, withDraft, type InstructionDraft } from './instruction-draft';
import {
  amountOf,
  instructionOf,
  problemsIn,
  rowOf,
  totalOf,
  type InstructionValues,
  type TransferValues,
} from './instruction-values';
import { PAYEE_NAMES } from './payees';
import type { Make } from './use-making';

type FieldProps = GetInputPropsReturnType & { size: 'xs'; 'aria-label': string };

interface RowProps {
  form: UseFormReturnType<InstructionValues>;
  row: TransferValues;
  index: number;
  payees: readonly Payee[];
}

function TransferRow({ form, row, index, payees }: RowProps): ReactNode {
  const { bill, isTicked } = row;
  const field = (name: keyof TransferValues, label: string): FieldProps => ({
    size: 'xs',
    'aria-label': `${label} ${index + 1}`,
    ...form.getInputProps(`rows.${index}.${name}`),
  });
  /** An account never stays under another payee's name. */
  function rename(name: string): void {
    const [before, known] = [row.name, name].map((each) =>
      payees.find((payee) => isSameName(payee.name, each)),
    );
    const isReplaced = row.account === '' || row.account === before?.account;
    form.setFieldValue(`rows.${index}.name`, name);
    if (!isReplaced || !(before?.account || known?.account)) return;
    form.setFieldValue(`rows.${index}.bank`, known?.bank ?? '');
    form.setFieldValue(`rows.${index}.account`, known?.account ?? '');
  }
  const differs = isTicked && bill?.amount && amountOf(row) !== bill.amount;
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td>
        <Checkbox
          size="xs"
          mt={isTicked ? 7 : 2}
          aria-label={`Pilih ${bill?.purpose ?? `transfer ${index + 1}`}`}
          {...form.getInputProps(`rows.${index}.isTicked`, { type: 'checkbox' })}
        />
      </Table.Td>
      {isTicked ? (
        <>
          <Table.Td>
            <TextInput maxLength={LIMITS.purpose} {...field('purpose', 'Keperluan')} />
            <Caption>{bill?.note}</Caption>
          </Table.Td>
          <Table.Td>
            <TextInput
              list={PAYEE_NAMES}
              maxLength={LIMITS.name}
              {...field('name', 'Nama penerima')}
              onChange={({ currentTarget }) => rename(currentTarget.value)}
            />
          </Table.Td>
          <Table.Td>
            <TextInput maxLength={LIMITS.bank} {...field('bank', 'Bank penerima')} />
          </Table.Td>
          <Table.Td>
            <TextInput
              inputMode="numeric"
              maxLength={LIMITS.bank}
              {...field('account', 'Rekening penerima')}
            />
          </Table.Td>
          <Table.Td>
            <MoneyInput {...field('amount', 'Jumlah')} />
            {!!differs && <Caption ta="right">Tagihannya {formatRupiah(bill.amount)}</Caption>}
          </Table.Td>
        </>
      ) : (
        <>
          <Table.Td colSpan={4} style={{ overflowWrap: 'anywhere' }}>
            {row.purpose}{' '}
            <Text span c="dimmed">
              {bill?.note && `· ${bill.note}`}
            </Text>
          </Table.Td>
          <MoneyCell amount={amountOf(row) || null} />
        </>
      )}
    </Table.Tr>
  );
}

interface TabProps {
  payees: readonly Payee[];
  make: Make;
}

interface FormProps extends TabProps {
  view: BillsView;
  draft: InstructionDraft | null;
  onDraft: Draft<InstructionDraft>['save'];
}

function InstructionForm({ view, payees, make, draft, onDraft }: FormProps): ReactNode {
  const today = useSchoolToday();
  const [proposed] = useState<InstructionValues>(() => ({
    number: view.nextNumber,
    date: today,
    from: view.from ?? { bank: '', branch: '', account: '' },
    rows: view.bills.map(rowOf),
  }));
  // A letter that was made is no draft, or its transfers would come back under the next number.
  const [madeNumber, setMadeNumber] = useState<string | null>(null);
  const unmade = (values: InstructionValues): InstructionDraft | null =>
    values.number === madeNumber ? null : draftOf(proposed, values);
  const form = useForm<InstructionValues>({
    initialValues: withDraft(proposed, draft),
    validate: problemsIn,
    onValuesChange: (values) => onDraft(unmade(values)),
  });
  function submit(values: InstructionValues): void {
    make(instructionOf(values), () => {
      setMadeNumber(values.number);
      onDraft(null);
    });
  }
  function discard(): void {
    form.setValues(proposed);
    form.clearErrors();
  }
  const { rows } = form.values;
  const text = (path: string, label: string): ReactNode => (
    <TextInput label={label} maxLength={LIMITS.bank} {...form.getInputProps(path)} />
  );
  return (
    <form noValidate onSubmit={form.onSubmit(submit, showFirstError)}>
      {view.notes.length > 0 && (
        <Notice color="orange" role="note" mb="xs">
          {view.notes.join(' ')}
        </Notice>
      )}
      <SimpleGrid cols={{ base: 3, lg: 5 }} mb="sm">
        {text('number', 'Nomor surat')}
        <DayInput label="Tanggal surat" {...form.getInputProps('date')} />
        {text('from.bank', 'Bank sekolah')}
        {text('from.branch', 'Cabang')}
        {text('from.account', 'Rekening sekolah')}
      </SimpleGrid>
      <Group gap="xs" mb="xs">
        <Text role="status" mr="auto">
          {rows.filter(({ isTicked }) => isTicked).length} transfer, {formatRupiah(totalOf(rows))}
        </Text>
        {unmade(form.values) && <DiscardButton onDiscard={discard} />}
        <Button
          variant="default"
          leftSection={<IconPlus size={18} />}
          onClick={() => {
            form.insertListItem('rows', rowOf(null), rows.findLastIndex(({ isTicked }) => isTicked) + 1);
            form.clearErrors();
          }}
        >
          Tambah transfer
        </Button>
        <Button type="submit" leftSection={<IconPrinter size={18} />}>
          Buat Standing Instruction
        </Button>
      </Group>
      {form.errors.ticks && (
        <Text role="alert" c="red">
          {form.errors.ticks}
        </Text>
      )}
      {rows.length === 0 ? (
        <Text c="dimmed">
          Tidak ada tagihan yang menunggu pembayaran. Untuk honor atau lainnya, pilih “Tambah transfer”.
        </Text>
      ) : (
        <DataTable
          verticalSpacing={4}
          horizontalSpacing={4}
          layout="fixed"
          head={[
            { w: 28 },
            'Keperluan',
            { title: 'Penerima', w: '19%' },
            { title: 'Bank', w: '19%' },
            { title: 'Nomor rekening', w: 160 },
            { title: 'Jumlah', ta: 'right', w: 130 },
          ]}
        >
          {rows.map((row, index) => (
            <TransferRow key={row.id} form={form} row={row} index={index} payees={payees} />
          ))}
        </DataTable>
      )}
    </form>
  );
}

/** Each way to this page opens on another period, so a draft is the year's and is found again from any of them. */
const subjectKey = (of: PaperSubject): string =>
  'year' in of ? of.year : 'voucher' in of ? voucherKey(of.voucher) : of.orderNo;

export function InstructionTab({ of, ...props }: TabProps & { of: PaperSubject }): ReactNode {
  const scope = useSchool();
  // It is read once for each visit, so that a letter that was just made can still be corrected under its number.
  const bills = useQuery({
    queryKey: [scope.accountId, 'bills', scope.school, of],
    queryFn: () => invoke('ownPapers.bills', { ...scope, of }),
    ...FROM_DISK,
  });
  const key = `instruction.v1:${scope.school ?? ''}:${subjectKey(of)}`.slice(0, 300);
  const { saved, save } = useDraft(key, instructionDraft);
  return (
    <Loaded query={bills}>
      {(view) => (
        <Loaded query={saved}>
          {(draft) => <InstructionForm view={view} draft={draft} onDraft={save} {...props} />}
        </Loaded>
      )}
    </Loaded>
  );
}
