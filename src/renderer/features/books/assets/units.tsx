import { Button, Group, Table, Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useSelection } from '@/renderer/lib/use-selection';
import { DataTable } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, IconButton } from '@/renderer/ui/presets';
import { Tick } from '@/renderer/ui/selection';
import {
  CONDITIONS,
  formatRegisterNo,
  type Asset,
  type AssetUnit,
} from '@/shared/domain/books/asset-register';
import { formatDate } from '@/shared/domain/dates';
import { LabelsButton } from './labels-button';
import { UnitsDialog, useUnitsChange, WriteOffDialog } from './unit-dialogs';

const PER_PAGE = 50;

function UndoButton({ asset, unit }: { asset: Asset; unit: AssetUnit }): ReactNode {
  const change = useUnitsChange({ asset, units: [unit] });
  return (
    <Button
      size="compact-sm"
      variant="default"
      aria-label={`Batalkan penghapusan ${formatRegisterNo(unit.no)}`}
      loading={change.isPending}
      onClick={() => change.mutate({ writeOff: null })}
    >
      Batalkan
    </Button>
  );
}

/** The buttons work on the ticked units, or on all that are left when none is ticked. */
export function Units({ asset, assets }: { asset: Asset; assets: Asset[] }): ReactNode {
  const all = asset.units.map((unit) => ({ ...unit, id: String(unit.no) }));
  const held = all.filter(({ writeOff }) => !writeOff);
  const { rows, pager } = usePagedRows(all, PER_PAGE);
  const selection = useSelection(all);
  const ticked = held.filter(selection.has);
  const chosen = ticked.length > 0 ? ticked : held;
  const [open, setOpen] = useState<{ dialog: 'change' | 'writeOff'; units: AssetUnit[] } | null>(null);
  const onClose = (): void => setOpen(null);
  const actions = held.length > 0 && (
    <Group gap="xs">
      <Text c="dimmed">{ticked.length > 0 ? `${ticked.length} dipilih` : `Untuk ${held.length} unit`}</Text>
      <Button variant="default" onClick={() => setOpen({ dialog: 'change', units: chosen })}>
        Ubah unit
      </Button>
      <Button variant="default" onClick={() => setOpen({ dialog: 'writeOff', units: chosen })}>
        Hapuskan
      </Button>
      <LabelsButton of={[{ id: asset.id, numbers: chosen.map(({ no }) => no) }]} />
    </Group>
  );
  return (
    <Section title="Unit" aside={actions}>
      <DataTable
        head={[
          { w: 32 },
          { title: 'Nomor register', w: 130 },
          'Ruang',
          'Pemegang',
          'Nomor seri',
          'Kondisi',
          { w: 90 },
        ]}
      >
        {rows.map((unit) => {
          const number = formatRegisterNo(unit.no);
          return (
            <Table.Tr key={unit.id}>
              <Table.Td>
                {!unit.writeOff && <Tick selection={selection} rows={[unit]} label={`Pilih ${number}`} />}
              </Table.Td>
              <Table.Td>{number}</Table.Td>
              <Table.Td>{unit.room}</Table.Td>
              <Table.Td>{unit.holder}</Table.Td>
              <Table.Td>{unit.serial}</Table.Td>
              <Table.Td>
                {unit.writeOff ? `Dihapuskan ${formatDate(unit.writeOff.date)}` : CONDITIONS[unit.condition]}
                {unit.writeOff && <Caption>{unit.writeOff.reason}</Caption>}
              </Table.Td>
              <Table.Td ta="right">
                {unit.writeOff ? (
                  <UndoButton asset={asset} unit={unit} />
                ) : (
                  <IconButton
                    icon={<IconPencil size={16} />}
                    label={`Ubah ${number}`}
                    onClick={() => setOpen({ dialog: 'change', units: [unit] })}
                  />
                )}
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
      {pager}
      {open?.dialog === 'change' && (
        <UnitsDialog asset={asset} assets={assets} units={open.units} onClose={onClose} />
      )}
      {open?.dialog === 'writeOff' && <WriteOffDialog asset={asset} units={open.units} onClose={onClose} />}
    </Section>
  );
}
