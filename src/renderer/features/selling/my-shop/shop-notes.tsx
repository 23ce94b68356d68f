import { Button, Group, Stack, Text } from '@mantine/core';
import { IconNotes } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { useDialect } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import { RowActions, type EditorProps } from '@/renderer/ui/row-actions';
import { useWrite } from '@/renderer/ui/use-write';
import type { OutputOf } from '@/shared/api/registry';
import { MAX_NOTE_CONTENT, MAX_NOTE_TITLE } from '@/shared/domain/selling/shop-rules';

type Note = OutputOf<'shops.notes'>[number];

function NoteDialog({
  merchantId,
  row: note,
  onClose,
}: EditorProps<Note> & { merchantId: string }): ReactNode {
  const add = useWrite('myShop.addNote');
  const edit = useWrite('myShop.editNote');
  return (
    <PromptDialog
      title={note ? 'Ubah catatan' : 'Tambah catatan'}
      icon={<IconNotes size={20} />}
      subtitle="Catatan tampil di halaman toko."
      positiveButtonText="Simpan"
      negativeButtonText="Batal"
      inputs={{
        title: textInput('Judul', MAX_NOTE_TITLE, note?.title),
        content: textInput('Isi', MAX_NOTE_CONTENT, note?.content),
      }}
      onClose={onClose}
      onSubmit={async (values, onInvalid) => {
        const { outcome } = await (note
          ? edit.run({ noteId: note.id, ...values }, { onInvalid })
          : add.run({ merchantId, ...values }, { onInvalid }));
        if (outcome === 'done') onClose();
      }}
    />
  );
}

export function ShopNotes({ merchantId }: { merchantId: string }): ReactNode {
  const notes = useRead('shops.notes', { merchantId });
  const remove = useWrite('myShop.removeNote');
  const [editing, setEditing] = useState<{ note: Note | null } | null>(null);
  if (!useDialect().hasShopNotes && notes.isError && failureOf(notes.error).kind === 'not-found') return null;
  const add = (
    <Button size="xs" variant="default" onClick={() => setEditing({ note: null })}>
      Tambah catatan
    </Button>
  );
  return (
    <Section title="Catatan toko" aside={add}>
      <Loaded query={notes} height={80}>
        {(found) => (
          <Stack gap="xs">
            {found.length === 0 && (
              <Text c="dimmed">Belum ada. Misalnya: jam buka, atau syarat pengembalian.</Text>
            )}
            {found.map((note) => (
              <Group key={note.id} justify="space-between" wrap="nowrap">
                <div className="wrap-anywhere">
                  <Text fw={600}>{note.title}</Text>
                  <Text c="dimmed" lineClamp={2}>
                    {note.content}
                  </Text>
                </div>
                <RowActions
                  name={note.title ?? 'catatan'}
                  consequence="Catatan ini hilang dari halaman toko."
                  onEdit={() => setEditing({ note })}
                  onRemove={() => remove.run({ noteId: note.id })}
                />
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
      {editing && <NoteDialog merchantId={merchantId} row={editing.note} onClose={() => setEditing(null)} />}
    </Section>
  );
}
