import { Badge, Button, Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useSelection } from '@/renderer/lib/use-selection';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { FilterSearch, FilterSelect } from '@/renderer/ui/filters';
import { Section } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, Notice, TextLink } from '@/renderer/ui/presets';
import { Tick } from '@/renderer/ui/selection';
import type { YearBooks } from '@/shared/bridge/books';
import {
  findAssets,
  formatRegisterNos,
  heldLots,
  isCapitalised,
  isSameRoom,
  numberClashes,
  roomsOf,
  unitCostOf,
  type Asset,
  type Lot,
} from '@/shared/domain/books/asset-register';
import { firstAndRest, formatAmountOf } from '@/shared/domain/books/receipt';
import { formatDate } from '@/shared/domain/dates';
import { sum } from '@/shared/domain/money';
import { useArchiveChange } from '../../papers/archive/use-archive';
import { LabelsButton } from './labels-button';

const PER_PAGE = 50;

function Clash({ asset }: { asset: Asset }): ReactNode {
  const renumber = useArchiveChange((scope) => invoke('assets.renumber', { ...scope, id: asset.id }));
  return (
    <Notice color="orange" mb="xs">
      <Group justify="space-between" wrap="nowrap">
        <Text>
          Nomor register {asset.name} ({formatRegisterNos(asset.units)}) juga dipakai barang lain, karena
          dicatat pada dua salinan arsip. Beri nomor baru, lalu cetak ulang labelnya.
        </Text>
        <Button variant="default" flex="none" loading={renumber.isPending} onClick={() => renumber.mutate()}>
          Beri nomor baru
        </Button>
      </Group>
    </Notice>
  );
}

/** An entry with what the school still holds of it, in the chosen room if there is one. */
interface Row {
  id: string;
  asset: Asset;
  units: Asset['units'];
  value: number;
}

function rowsOf(assets: readonly Asset[], room: string | undefined): Row[] {
  const isThere = ({ units }: Lot): boolean => room === undefined || isSameRoom(units[0].room, room);
  return assets.flatMap((asset) => {
    const lots = heldLots(asset).filter(isThere);
    const row = {
      id: asset.id,
      asset,
      units: lots.flatMap(({ units }) => units),
      value: sum(lots.map(({ value }) => value)),
    };
    return lots.length > 0 || room === undefined ? row : [];
  });
}

export function Register({ books: { assets, rules } }: { books: YearBooks }): ReactNode {
  const { get } = useListParams();
  const found = rowsOf(findAssets(assets, get('q') ?? ''), get('ruang')).reverse();
  const { rows, pager } = usePagedRows(found, PER_PAGE);
  const selection = useSelection(found);
  const ticked = found.filter(selection.has);
  const labelled = (ticked.length > 0 ? ticked : found).filter(({ units }) => units.length > 0);
  if (assets.length === 0)
    return (
      <Section title="Daftar aset">
        <Text c="dimmed">
          Belum ada aset. Catat belanja modal di atas, atau pilih “Tambah aset” untuk hibah dan barang lama.
        </Text>
      </Section>
    );
  return (
    <Section
      title="Daftar aset"
      aside={<Money amount={sum(found.map(({ value }) => value))} fw={700} size="md" />}
    >
      {numberClashes(assets).map((asset) => (
        <Clash key={asset.id} asset={asset} />
      ))}
      <Group gap="xs" mb="xs">
        <FilterSearch label="Cari aset" placeholder="Nama, nomor, atau pindai label" />
        <FilterSelect
          name="ruang"
          label="Ruang"
          w={190}
          data={[{ value: '', label: 'Semua ruang' }, ...roomsOf(assets.flatMap(({ units }) => units))]}
        />
        <Text c="dimmed" ml="auto">
          {ticked.length > 0 ? `${ticked.length} dipilih, ` : ''}
          {formatAmountOf({ quantity: sum(labelled.map(({ units }) => units.length)), unit: 'unit' })}
        </Text>
        <LabelsButton of={labelled.map(({ id, units }) => ({ id, numbers: units.map(({ no }) => no) }))} />
      </Group>
      {found.length === 0 ? (
        <Text c="dimmed">Tidak ada aset yang cocok.</Text>
      ) : (
        <DataTable
          head={[
            {
              w: 32,
              title: <Tick selection={selection} rows={rows} label="Pilih semua aset di halaman ini" />,
            },
            { title: 'Nomor register', w: 140 },
            'Barang',
            { title: 'Diperoleh', w: 110, visibleFrom: 'lg' },
            'Ruang',
            { title: 'Jumlah', ta: 'right' },
            { title: 'Harga satuan', ta: 'right', visibleFrom: 'lg' },
            { title: 'Nilai', ta: 'right' },
          ]}
        >
          {rows.map((row) => {
            const { id, asset, units, value } = row;
            const writtenOff = asset.units.filter(({ writeOff }) => writeOff).length;
            const traits = [
              asset.card !== 'other' && `KIB ${asset.card}`,
              asset.code,
              !isCapitalised(asset.card, unitCostOf(asset), rules) && 'Ekstrakomptabel',
              units.length > 0 && writtenOff > 0 && `${writtenOff} dihapuskan`,
            ];
            return (
              <Table.Tr key={id}>
                <Table.Td>
                  <Tick selection={selection} rows={[row]} label={`Pilih aset ${asset.name}`} />
                </Table.Td>
                <Table.Td>{formatRegisterNos(units.length > 0 ? units : asset.units)}</Table.Td>
                <Table.Td>
                  <TextLink to={`/aset/${id}`}>{asset.name}</TextLink>
                  <Caption>{traits.filter(Boolean).join(' · ')}</Caption>
                </Table.Td>
                <Table.Td visibleFrom="lg">{formatDate(asset.date)}</Table.Td>
                <Table.Td>
                  {units.length > 0 ? firstAndRest(roomsOf(units)) : <Badge color="gray">Dihapuskan</Badge>}
                </Table.Td>
                <Table.Td ta="right">{formatAmountOf({ quantity: units.length, unit: asset.unit })}</Table.Td>
                <MoneyCell visibleFrom="lg" amount={unitCostOf(asset)} />
                <MoneyCell amount={value} />
              </Table.Tr>
            );
          })}
        </DataTable>
      )}
      {pager}
    </Section>
  );
}
