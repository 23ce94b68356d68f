import { Group, Table, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { showFirstError } from '@/renderer/ui/form-errors';
import { Caption } from '@/renderer/ui/presets';
import { EMPTY_FIELD } from '@/renderer/ui/prompt-dialog';
import type { YearBooks } from '@/shared/bridge/books';
import { ASSET_LIMITS } from '@/shared/domain/books/asset-register';
import { factsOf, type AssetProposal } from '@/shared/domain/books/assets';
import { firstAndRest } from '@/shared/domain/books/receipt';
import { useArchiveChange } from '../../papers/archive/use-archive';
import { HolderField, proposedIn, quantityProblem, RoomField } from './fields';

interface ProposalsDialogProps {
  books: YearBooks;
  proposals: AssetProposal[];
  onClose: () => void;
}

/** A library's order has dozens of titles that all go to one room. */
export function RegisterAllDialog({ books, proposals, onClose }: ProposalsDialogProps): ReactNode {
  const form = useForm({
    initialValues: {
      room: '',
      holder: '',
      code: '',
      rows: proposals.map((proposal) => ({
        id: crypto.randomUUID(),
        proposal,
        quantity: String(proposal.quantity ?? ''),
      })),
    },
    validate: { rows: { quantity: quantityProblem } },
  });
  const save = useArchiveChange((scope, { room, holder, code, rows }: typeof form.values) => {
    const entries = rows.map(({ id, proposal, quantity }) => ({
      id,
      proposed: proposedIn(books.year, proposal),
      facts: { ...factsOf(proposal, books.assets), ...(code.trim() !== '' && { code }) },
      quantity: Number(quantity),
      room,
      holder,
      serials: [],
      photo: null,
    }));
    return invoke('assets.add', { ...scope, entries });
  });
  return (
    <FormDialog
      title={`Catat ${proposals.length} aset sekaligus`}
      size={820}
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit((values) => save.mutate(values, { onSuccess: onClose }), showFirstError)}
    >
      <Group grow gap="xs">
        <RoomField assets={books.assets} {...form.getInputProps('room')} />
        <HolderField assets={books.assets} {...form.getInputProps('holder')} />
        <TextInput label="Kode barang" maxLength={ASSET_LIMITS.line} {...form.getInputProps('code')} />
      </Group>
      <DataTable
        head={[
          'Barang',
          { title: 'Jumlah', w: 130 },
          { title: 'Harga satuan', ta: 'right' },
          { title: 'Nilai', ta: 'right' },
        ]}
      >
        {form.values.rows.map(({ id, proposal: { text, amount, isQuantityFromPlan }, quantity }, index) => (
          <Table.Tr key={id}>
            <Table.Td>
              {text}
              {isQuantityFromPlan && <Caption>Jumlah dihitung dari harga di RKAS.</Caption>}
            </Table.Td>
            <Table.Td>
              <CountInput
                size="xs"
                aria-label={`Jumlah ${text}`}
                {...form.getInputProps(`rows.${index}.quantity`)}
              />
            </Table.Td>
            <MoneyCell amount={Number(quantity) > 0 ? Math.round(amount / Number(quantity)) : null} />
            <MoneyCell amount={amount} />
          </Table.Tr>
        ))}
      </DataTable>
    </FormDialog>
  );
}

export function DeclineDialog({ books, proposals, onClose }: ProposalsDialogProps): ReactNode {
  const form = useForm({
    initialValues: { reason: '' },
    validate: { reason: (reason) => (reason.trim() === '' ? EMPTY_FIELD : null) },
  });
  const save = useArchiveChange((scope, reason: string) =>
    invoke('assets.decline', {
      ...scope,
      reason,
      proposals: proposals.map((each) => proposedIn(books.year, each)),
    }),
  );
  return (
    <FormDialog
      title="Bukan aset"
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit(({ reason }) => save.mutate(reason, { onSuccess: onClose }))}
    >
      <Text>
        {firstAndRest(proposals.map(({ text }) => text))} tidak akan diusulkan lagi. Ini dapat dibatalkan.
      </Text>
      <TextInput
        label="Alasan"
        placeholder="Misalnya: barang habis pakai"
        withAsterisk
        data-autofocus
        maxLength={ASSET_LIMITS.note}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
