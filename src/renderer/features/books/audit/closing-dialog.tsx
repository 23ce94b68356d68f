import { Group, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Notice } from '@/renderer/ui/presets';
import { TaskBar } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import { REQUIRED } from '@/shared/api/inputs';
import { differenceOf, MAX_CLOSING_NOTE, type CountedBalance } from '@/shared/domain/books/closing';
import type { BookMonth } from '@/shared/domain/books/vouchers';
import { formatRupiah, parseRupiah, type Rupiah } from '@/shared/domain/money';
import { useSchool } from '../../papers/archive/use-archive';

type Typed = Record<keyof CountedBalance, string>;

function countedOf(typed: Typed | undefined): CountedBalance | null {
  const [bank, cash] = [parseRupiah(typed?.bank ?? ''), parseRupiah(typed?.cash ?? '')];
  return typed && bank.ok && cash.ok ? { source: typed.source, bank: bank.amount, cash: cash.amount } : null;
}

function amountProblem(text: string): string | null {
  const parsed = parseRupiah(text);
  return text.trim() === '' ? REQUIRED : parsed.ok ? null : parsed.message;
}

export const differenceText = (difference: Rupiah): string =>
  difference === 0
    ? 'Sama dengan buku kas'
    : `${difference > 0 ? 'Lebih' : 'Kurang'} ${formatRupiah(Math.abs(difference))} dari buku kas`;

interface ClosingDialogProps {
  title: string;
  month: string;
  /** The month's cash book of each source. */
  books: BookMonth[];
  openFindings: number;
  onClose: () => void;
}

export function ClosingDialog({ title, month, books, openFindings, onClose }: ClosingDialogProps): ReactNode {
  const scope = useSchool();
  const task = useTask();
  const differencesIn = (balances: Typed[]): (Rupiah | null)[] =>
    books.map(({ closing }, index) => {
      const counted = countedOf(balances[index]);
      return counted && differenceOf(counted, closing);
    });
  const form = useForm({
    // The bank's balance is never prefilled, since it must come from the statement.
    initialValues: {
      balances: books.map(({ source, inCash }): Typed => ({ source, bank: '', cash: String(inCash ?? 0) })),
      note: '',
    },
    validate: {
      balances: { bank: amountProblem, cash: amountProblem },
      note: (note, { balances }) =>
        note.trim() === '' && differencesIn(balances).some(Boolean) ? 'Tuliskan sebab selisihnya.' : null,
    },
  });
  const differences = differencesIn(form.values.balances);
  const submit = form.onSubmit(async ({ balances, note }) => {
    const counted = balances.flatMap((typed) => countedOf(typed) ?? []);
    const isDone = await task.run((taskId) =>
      invoke('audit.close', { ...scope, taskId, month, counted, note }),
    );
    await markStale(scope.accountId, ['archive']);
    if (isDone) onClose();
  });
  return (
    <FormDialog
      title={title}
      size="lg"
      confirmLabel="Tutup buku"
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      {openFindings > 0 && (
        <Notice color="orange">Masih ada {openFindings} temuan terbuka. Jumlah itu ikut dicatat.</Notice>
      )}
      {books.map(({ source, closing, inCash }, index) => {
        const difference = differences[index] ?? null;
        return (
          <Stack key={index} gap={4} role="group" aria-label={source}>
            <Text>
              <b>{source}</b>: saldo akhir di buku kas {formatRupiah(closing)}
              {inCash !== null && `, di antaranya tunai ${formatRupiah(inCash)}`}.
            </Text>
            <Group grow align="start">
              <MoneyInput
                label="Saldo di rekening koran"
                data-autofocus={index === 0 || undefined}
                {...form.getInputProps(`balances.${index}.bank`)}
              />
              <MoneyInput
                label="Uang tunai yang dihitung"
                {...form.getInputProps(`balances.${index}.cash`)}
              />
            </Group>
            <Text role="status" fw={600} mih={22} c={difference === 0 ? 'green' : 'red'}>
              {difference !== null && differenceText(difference)}
            </Text>
          </Stack>
        );
      })}
      <Textarea
        label="Catatan"
        rows={2}
        maxLength={MAX_CLOSING_NOTE}
        withAsterisk={differences.some(Boolean)}
        {...form.getInputProps('note')}
      />
      <TaskBar task={task} />
    </FormDialog>
  );
}
