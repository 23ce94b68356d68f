import { Alert, Table } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DataTable } from '@/renderer/ui/data-table';
import { Section, StackedSection } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption, IconButton, Notice, TextLink } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { MAX_LINES, type ListSummary } from '@/shared/bridge/lists';
import { formatLongDate } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import {
  LIST_COLUMNS,
  readShoppingList,
  type ListKey,
  type ShoppingList,
} from '@/shared/sheets/shopping-list';
import type { Table as SheetTable } from '@/shared/sheets/table';
import { SheetImport } from '../../papers/sheets/sheet-import';
import { draftOfSheet, listPath } from './list-draft';
import { useLists } from './use-list';

/** Null far past the limit, where reading every line would only hold up the window. */
function listOf(table: SheetTable<ListKey>): ShoppingList | null {
  return table.rows.length > 5 * MAX_LINES ? null : readShoppingList(table);
}

const doubtsOf = (table: SheetTable<ListKey>): string[] => listOf(table)?.doubts ?? [];

export function NewList(): ReactNode {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<{ source: string; message: string } | null>(null);
  function take(table: SheetTable<ListKey>, source: string): void {
    const read = listOf(table);
    if (!read || read.lines.length > MAX_LINES) {
      const count = formatNumber((read?.lines ?? table.rows).length);
      setProblem({
        source,
        message: `Daftar ini berisi ${count} baris. Sekali belanja paling banyak ${formatNumber(MAX_LINES)}: bagi daftarnya.`,
      });
    } else if (read.lines.length === 0) {
      setProblem({ source, message: 'Tidak ada barang dengan jumlahnya. Periksa pilihan kolom Jumlah.' });
    } else {
      const list = draftOfSheet(source, read.lines, read.skipped);
      invoke('lists.create', { accountId, list }).then((id) => navigate(listPath(id)), showError);
    }
  }
  return (
    <StackedSection title="Buka daftar" aside={<TextLink to="/anggaran">Atau mulai dari Anggaran</TextLink>}>
      <SheetImport
        label="Pilih berkas daftar belanja"
        columns={LIST_COLUMNS}
        check={doubtsOf}
        onTable={take}
      />
      {problem && (
        <Alert
          color="red"
          title={problem.source}
          withCloseButton
          closeButtonLabel="Tutup"
          onClose={() => setProblem(null)}
        >
          {problem.message}
        </Alert>
      )}
    </StackedSection>
  );
}

export function SchoolLists(): ReactNode {
  const accountId = useActiveId();
  async function remove({ id, source }: ListSummary): Promise<void> {
    const consequence =
      'Koreksinya dan catatan barang yang sudah dipesan darinya ikut hilang. Pesanan dan keranjang tidak berubah.';
    if (!(await askToDelete(`daftar “${source}”`, consequence))) return;
    await invoke('lists.remove', { accountId, id });
    await markStale(accountId, ['archive']);
  }
  return (
    <Loaded query={useLists()} height={120}>
      {({ lists, problems }) => (
        <>
          {problems.map((problem) => (
            <Notice key={problem} color="red">
              {problem}
            </Notice>
          ))}
          {lists.length > 0 && (
            <Section
              title="Daftar sekolah"
              aside={<Caption>Tersimpan di folder arsip, untuk semua akun sekolah ini</Caption>}
            >
              <DataTable head={['Daftar', 'Diubah', 'Belum dibeli', { w: 48 }]}>
                {lists.map((list) => (
                  <Table.Tr key={list.id}>
                    <Table.Td style={{ overflowWrap: 'anywhere' }}>
                      <TextLink to={listPath(list.id)}>{list.source}</TextLink>
                    </Table.Td>
                    <Table.Td>{formatLongDate(list.changedAt)}</Table.Td>
                    <Table.Td>
                      {formatNumber(list.open)} dari {formatNumber(list.lines)} barang
                    </Table.Td>
                    <Table.Td>
                      <IconButton
                        icon={<IconTrash size={16} />}
                        label={`Hapus ${list.source}`}
                        onClick={() => void remove(list).catch(showError)}
                      />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </DataTable>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}
