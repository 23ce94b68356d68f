import { Checkbox, Group, ScrollArea, Table, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatDate, type Day } from '@/shared/domain/dates';
import { formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { FormDialog } from '../../ui/form-dialog';
import { Caption } from '../../ui/presets';

const MAX_SHOWN = 60;

export interface Choice {
  key: string;
  name: string;
  day: Day | null;
  detail: string;
  /** Set when it is already linked to something else. */
  takenBy: string;
  amount: Rupiah | null;
}

interface PickDialogProps {
  title: string;
  /** The likeliest comes first. */
  choices: Choice[];
  initial: string[];
  /** What the chosen ones should add up to. */
  target: Rupiah | null;
  isSingle?: boolean;
  confirmLabel: string;
  busy: boolean;
  onPick: (keys: string[]) => void;
  onClose: () => void;
}

/** Chooses vouchers or purchases from a long list, showing how far they are from an amount. */
export function PickDialog({
  choices,
  initial,
  target,
  isSingle,
  onPick,
  ...dialog
}: PickDialogProps): ReactNode {
  const [picked, setPicked] = useState(initial);
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const isFound = ({ name, day, detail, amount }: Choice): boolean => {
    const text = `${name} ${formatDate(day)} ${detail} ${amount} ${formatRupiah(amount)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const found = choices
    .filter(isFound)
    .sort((a, b) => Number(initial.includes(b.key)) - Number(initial.includes(a.key)));
  const total = sum(choices.filter(({ key }) => picked.includes(key)).map(({ amount }) => amount ?? 0));
  const difference = target === null || picked.length === 0 ? 0 : total - target;
  const toggle = (key: string): void =>
    setPicked(
      picked.includes(key) ? picked.filter((each) => each !== key) : [...(isSingle ? [] : picked), key],
    );
  return (
    <FormDialog
      size={820}
      {...dialog}
      onSubmit={(event) => {
        event.preventDefault();
        onPick(picked);
      }}
    >
      <TextInput
        data-autofocus
        type="search"
        aria-label="Saring"
        placeholder="Saring menurut nomor, tanggal, uraian, atau jumlah"
        value={typed}
        onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ScrollArea h={300} type="auto">
        <DataTable verticalSpacing={4}>
          {found.slice(0, MAX_SHOWN).map(({ key, name, day, detail, takenBy, amount }) => (
            <Table.Tr key={key}>
              <Table.Td w={190}>
                <Checkbox label={name} checked={picked.includes(key)} onChange={() => toggle(key)} />
              </Table.Td>
              <Table.Td w={100}>{formatDate(day)}</Table.Td>
              <Table.Td>
                <Text lineClamp={1}>{detail}</Text>
                {takenBy && <Caption>Sudah tertaut ke {takenBy}</Caption>}
              </Table.Td>
              <MoneyCell amount={amount} fw={amount === target ? 700 : undefined} pr="md" />
            </Table.Tr>
          ))}
        </DataTable>
        {found.length === 0 && <Text c="dimmed">Tidak ada yang dapat dipilih.</Text>}
        {found.length > MAX_SHOWN && (
          <Caption mt="xs">Masih ada {found.length - MAX_SHOWN} lagi. Ketik untuk menyaring.</Caption>
        )}
      </ScrollArea>
      <Group role="status" justify="space-between">
        <Text>
          Dipilih {formatRupiah(total)} dari {formatRupiah(target)}
        </Text>
        {difference !== 0 && (
          <Text c="orange" fw={600}>
            {difference > 0 ? 'Lebih' : 'Kurang'} {formatRupiah(Math.abs(difference))}
          </Text>
        )}
      </Group>
    </FormDialog>
  );
}
