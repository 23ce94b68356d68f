import { Alert, Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { PageHeader, StackedSection } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { useDraft } from '@/renderer/ui/use-draft';
import { formatNumber } from '@/shared/domain/money';
import {
  LIST_COLUMNS,
  readShoppingList,
  type ListKey,
  type ShoppingList,
} from '@/shared/sheets/shopping-list';
import type { Table } from '@/shared/sheets/table';
import { ExportButton } from '../../papers/exports/export-button';
import { SheetImport } from '../../papers/sheets/sheet-import';
import { draftOfSheet, LIST_DRAFT, listDraft, MAX_LINES, type ListDraft } from './list-draft';
import { ListView } from './list-view';

const TITLE = 'Belanja dari daftar';

/** Null far past the limit, where reading every line would only hold up the window. */
function listOf(table: Table<ListKey>): ShoppingList | null {
  return table.rows.length > 5 * MAX_LINES ? null : readShoppingList(table);
}

const doubtsOf = (table: Table<ListKey>): string[] => listOf(table)?.doubts ?? [];

function OpenList({ onOpen }: { onOpen: (draft: ListDraft) => void }): ReactNode {
  const [problem, setProblem] = useState<{ source: string; message: string } | null>(null);
  function take(table: Table<ListKey>, source: string): void {
    const list = listOf(table);
    if (!list || list.lines.length > MAX_LINES) {
      const count = formatNumber((list?.lines ?? table.rows).length);
      setProblem({
        source,
        message: `Daftar ini berisi ${count} baris. Sekali belanja paling banyak ${formatNumber(MAX_LINES)}: bagi daftarnya.`,
      });
    } else if (list.lines.length === 0) {
      setProblem({ source, message: 'Tidak ada barang dengan jumlahnya. Periksa pilihan kolom Jumlah.' });
    } else onOpen(draftOfSheet(source, list.lines, list.skipped));
  }
  return (
    <>
      <PageHeader title={TITLE} subtitle="Dari RKAS atau daftar kebutuhan, langsung ke keranjang.">
        <ExportButton what={{ kind: 'listTemplate' }} label="Unduh templat" />
      </PageHeader>
      <StackedSection title="Buka daftar">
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
    </>
  );
}

function Workspace({
  saved,
  save,
}: {
  saved: ListDraft | null;
  save: (draft: ListDraft | null) => void;
}): ReactNode {
  const [draft, setDraft] = useState(saved);
  const buyer = useRead('profile.buyer', {});
  function change(next: ListDraft | null): void {
    setDraft(next);
    save(next);
  }
  async function startOver(): Promise<void> {
    const message = 'Daftar ini dan koreksinya akan ditutup. Isi keranjang dan berkas aslinya tidak berubah.';
    if (await askToConfirm({ title: 'Ganti daftar?', message, confirmLabel: 'Ganti daftar' })) change(null);
  }

  if (!draft) return <OpenList onOpen={change} />;
  return (
    <>
      <PageHeader
        title={TITLE}
        subtitle={`${draft.source} · ${formatNumber(draft.lines.length)} barang · tersimpan sebagai draf`}
      >
        <Button variant="default" onClick={() => void startOver()}>
          Ganti daftar
        </Button>
      </PageHeader>
      <Loaded query={buyer}>
        {(profile) => <ListView draft={draft} buyer={profile} onChange={change} />}
      </Loaded>
    </>
  );
}

export function ShoppingListPage(): ReactNode {
  const { saved, save } = useDraft(LIST_DRAFT, listDraft);
  return <Loaded query={saved}>{(draft) => <Workspace saved={draft} save={save} />}</Loaded>;
}
