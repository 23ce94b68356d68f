import { Button, Group, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useSelection } from '@/renderer/lib/use-selection';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Section } from '@/renderer/ui/layout';
import { usePagedRows } from '@/renderer/ui/pager';
import { SelectionBar, Tick } from '@/renderer/ui/selection';
import { toast } from '@/renderer/ui/toast';
import type { YearBooks } from '@/shared/bridge/books';
import { ASSET_LIMITS } from '@/shared/domain/books/asset-register';
import { unregisteredAssets, type AssetProposal } from '@/shared/domain/books/assets';
import { formatAmountOf } from '@/shared/domain/books/receipt';
import { formatDate } from '@/shared/domain/dates';
import { YearSelect } from '../../papers/archive/pickers';
import { useArchiveChange } from '../../papers/archive/use-archive';
import { AssetDialog } from './asset-dialog';
import { DeclineDialog, RegisterAllDialog } from './proposal-dialogs';
import { SourceLink } from './source-link';

const PER_PAGE = 25;

type Row = AssetProposal & { id: string };
type Answering = { answer: 'register' | 'decline'; proposals: Row[] };

export function Proposals({ books }: { books: YearBooks }): ReactNode {
  const all = unregisteredAssets(books).map((proposal): Row => ({ ...proposal, id: proposal.key }));
  const { rows, pager } = usePagedRows(all, PER_PAGE);
  const ticked = useSelection(all);
  // One that has been answered leaves the selection with the list.
  const selection = { ...ticked, rows: all.filter(ticked.has) };
  const [answering, setAnswering] = useState<Answering | null>(null);
  const onClose = (): void => setAnswering(null);
  const buttons = (proposals: Row[], size?: 'compact-sm'): ReactNode => {
    const begin = (answer: Answering['answer']) => (): void => {
      if (proposals.length <= ASSET_LIMITS.atOnce) setAnswering({ answer, proposals });
      else toast.warning(`Pilih paling banyak ${ASSET_LIMITS.atOnce} sekaligus.`);
    };
    return (
      <Group gap="xs" justify="flex-end" wrap="nowrap">
        <Button size={size} variant="default" onClick={begin('decline')}>
          Bukan aset
        </Button>
        <Button size={size} variant={size ? 'light' : 'filled'} onClick={begin('register')}>
          Catat
        </Button>
      </Group>
    );
  };
  return (
    <Section
      title={`Belanja modal yang belum dicatat${all.length > 0 ? ` (${all.length})` : ''}`}
      aside={<YearSelect view={books} />}
    >
      {all.length === 0 ? (
        <Text c="dimmed">Tidak ada belanja berekening 5.2 tahun {books.year} yang menunggu dicatat.</Text>
      ) : (
        <DataTable
          head={[
            {
              w: 32,
              title: <Tick selection={selection} rows={rows} label="Pilih semua usulan di halaman ini" />,
            },
            { title: 'Tanggal', w: 110 },
            'Bukti',
            'Barang',
            { title: 'Jumlah', ta: 'right' },
            { title: 'Nilai', ta: 'right' },
            { w: 180 },
          ]}
        >
          {rows.map((row) => (
            <Table.Tr key={row.id}>
              <Table.Td>
                <Tick selection={selection} rows={[row]} label={`Pilih ${row.text}`} />
              </Table.Td>
              <Table.Td>{formatDate(row.date)}</Table.Td>
              <Table.Td>
                <SourceLink source={row} />
              </Table.Td>
              <Table.Td>{row.text}</Table.Td>
              <Table.Td ta="right">{formatAmountOf(row) || <Text c="dimmed">Belum diketahui</Text>}</Table.Td>
              <MoneyCell amount={row.amount} />
              <Table.Td>{buttons([row], 'compact-sm')}</Table.Td>
            </Table.Tr>
          ))}
        </DataTable>
      )}
      {pager}
      <SelectionBar selection={selection}>{buttons(selection.rows)}</SelectionBar>
      {answering?.answer === 'decline' && (
        <DeclineDialog books={books} proposals={answering.proposals} onClose={onClose} />
      )}
      {answering?.answer === 'register' &&
        (answering.proposals.length === 1 ? (
          <AssetDialog books={books} proposal={answering.proposals[0]} onClose={onClose} />
        ) : (
          <RegisterAllDialog books={books} proposals={answering.proposals} onClose={onClose} />
        ))}
    </Section>
  );
}

export function Declined({ books: { notAssets, year } }: { books: YearBooks }): ReactNode {
  const declined = notAssets.filter(({ source }) => source.date.startsWith(String(year)));
  const { rows, pager } = usePagedRows(
    declined.sort((a, b) => a.source.date.localeCompare(b.source.date)),
    PER_PAGE,
  );
  const undo = useArchiveChange((scope, id: string) => invoke('assets.remove', { ...scope, id }));
  if (declined.length === 0) return null;
  return (
    <Section title={`Dinyatakan bukan aset, ${year}`}>
      <DataTable
        head={[
          { title: 'Tanggal', w: 110 },
          'Bukti',
          'Barang',
          'Alasan',
          { title: 'Nilai', ta: 'right' },
          { w: 120 },
        ]}
      >
        {rows.map(({ id, source, reason }) => (
          <Table.Tr key={id}>
            <Table.Td>{formatDate(source.date)}</Table.Td>
            <Table.Td>
              <SourceLink source={source} />
            </Table.Td>
            <Table.Td>{source.text}</Table.Td>
            <Table.Td>{reason}</Table.Td>
            <MoneyCell amount={source.amount} />
            <Table.Td ta="right">
              <Button
                size="compact-sm"
                variant="default"
                disabled={undo.isPending}
                onClick={() => undo.mutate(id)}
              >
                Usulkan lagi
              </Button>
            </Table.Td>
          </Table.Tr>
        ))}
      </DataTable>
      {pager}
    </Section>
  );
}
