import { Button, Paper, Stack, Table } from '@mantine/core';
import { IconLayoutList, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import { RowActions, type EditorProps } from '@/renderer/ui/row-actions';
import { useWrite } from '@/renderer/ui/use-write';
import type { OutputOf } from '@/shared/api/registry';
import { formatNumber } from '@/shared/domain/money';
import { MAX_SHOWCASE_NAME } from '@/shared/domain/selling/shop-rules';

type Showcase = OutputOf<'showcases.list'>[number];

function NameDialog({ row: showcase, onClose }: EditorProps<Showcase>): ReactNode {
  const add = useWrite('showcases.add');
  const rename = useWrite('showcases.rename');
  return (
    <PromptDialog
      title={showcase ? 'Ubah nama etalase' : 'Tambah etalase'}
      icon={<IconLayoutList size={20} />}
      subtitle="Sekolah melihat nama ini di halaman toko."
      positiveButtonText="Simpan"
      negativeButtonText="Batal"
      inputs={{ name: textInput('Nama etalase', MAX_SHOWCASE_NAME, showcase?.name) }}
      onClose={onClose}
      onSubmit={async ({ name }, onInvalid) => {
        const { outcome } = await (showcase
          ? rename.run({ showcaseId: showcase.id, name }, { onInvalid })
          : add.run({ name }, { onInvalid }));
        if (outcome === 'done') onClose();
      }}
    />
  );
}

export function ShowcasesPage(): ReactNode {
  const showcases = useRead('showcases.list', {}, { forget: true });
  const remove = useWrite('showcases.remove', { success: 'Etalase dihapus' });
  const [editing, setEditing] = useState<{ showcase: Showcase | null } | null>(null);
  return (
    <Stack maw={820} gap={0}>
      <PageHeader
        title="Etalase"
        subtitle="Untuk mengisinya, centang produk di halaman Produk lalu pilih Pindahkan ke etalase."
      >
        <Button leftSection={<IconPlus size={16} />} onClick={() => setEditing({ showcase: null })}>
          Tambah etalase
        </Button>
      </PageHeader>
      <Loaded query={showcases}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty
              icon={<IconLayoutList />}
              title="Belum ada etalase"
              description="Etalase mengelompokkan produk di halaman toko."
            />
          ) : (
            <Paper withBorder px="xs">
              <DataTable>
                {rows.map((showcase) => (
                  <Table.Tr key={showcase.id}>
                    <Table.Td fw={600} className="wrap-anywhere">
                      {showcase.name}
                    </Table.Td>
                    <Table.Td w={120} ta="right" c="dimmed">
                      {showcase.productsCount !== null && `${formatNumber(showcase.productsCount)} produk`}
                    </Table.Td>
                    <Table.Td w={90}>
                      <RowActions
                        name={showcase.name}
                        consequence="Produk di dalamnya tetap dijual, tanpa etalase."
                        onEdit={() => setEditing({ showcase })}
                        onRemove={() => remove.run({ showcaseId: showcase.id })}
                      />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </DataTable>
            </Paper>
          )
        }
      </Loaded>
      {editing && <NameDialog row={editing.showcase} onClose={() => setEditing(null)} />}
    </Stack>
  );
}
