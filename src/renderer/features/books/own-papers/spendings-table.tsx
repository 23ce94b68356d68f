import { Button, Group, Table, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Selection } from '@/renderer/lib/use-selection';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Tick } from '@/renderer/ui/selection';
import type { ListedSpending } from '@/shared/bridge/own-papers';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah, sum } from '@/shared/domain/money';

/** A row keeps its usual tick until the user changes it, so that one which comes later is not left out. */
export function useTicks(
  all: readonly ListedSpending[],
  isUsual: (row: ListedSpending) => boolean,
): Selection<ListedSpending> {
  const [changed, setChanged] = useState<ReadonlyMap<string, boolean>>(new Map());
  const has = (row: ListedSpending): boolean => changed.get(row.key) ?? isUsual(row);
  const set = (rows: readonly ListedSpending[], isTicked: boolean): void =>
    setChanged((before) => new Map([...before, ...rows.map(({ key }) => [key, isTicked] as const)]));
  return { rows: all.filter(has), has, set, clear: () => set(all, false) };
}

interface SpendingsTableProps {
  rows: readonly ListedSpending[];
  ticks: Selection<ListedSpending>;
  makeLabel: string;
  onMake: (keys: string[]) => void;
  payeeOf?: (row: ListedSpending) => ReactNode;
}

export function SpendingsTable({ rows, ticks, makeLabel, onMake, payeeOf }: SpendingsTableProps): ReactNode {
  const total = sum(ticks.rows.map((row) => row.total ?? 0));
  return (
    <>
      <Group justify="space-between" mb="xs">
        <Text role="status">
          {ticks.rows.length} dari {rows.length} dipilih, {formatRupiah(total)}
        </Text>
        <Button
          leftSection={<IconPrinter size={18} />}
          disabled={ticks.rows.length === 0}
          onClick={() => onMake(ticks.rows.map(({ key }) => key))}
        >
          {makeLabel}
        </Button>
      </Group>
      <DataTable
        verticalSpacing={4}
        head={[
          { title: <Tick selection={ticks} rows={rows} label="Pilih semua" />, w: 36 },
          'Nomor',
          { title: 'Tanggal', w: 100 },
          'Uraian',
          !!payeeOf && { title: 'Dibayarkan kepada', w: '28%' },
          { title: 'Jumlah', ta: 'right' },
        ]}
      >
        {rows.map((row, index) => (
          <Table.Tr key={`${row.key} ${index}`}>
            <Table.Td>
              <Tick selection={ticks} rows={[row]} label={`Pilih ${row.reference}`} />
            </Table.Td>
            <Table.Td>{row.reference}</Table.Td>
            <Table.Td style={{ whiteSpace: 'nowrap' }}>
              {row.isPaid ? formatDate(row.date) : 'Belum dibayar'}
            </Table.Td>
            <Table.Td style={{ overflowWrap: 'anywhere' }}>{row.text}</Table.Td>
            {payeeOf && <Table.Td>{payeeOf(row)}</Table.Td>}
            <MoneyCell amount={row.total} />
          </Table.Tr>
        ))}
      </DataTable>
    </>
  );
}
