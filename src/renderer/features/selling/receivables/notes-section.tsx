import { Button, Group, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DayInput } from '@/renderer/ui/day-input';
import { StackedForm, StackedSection } from '@/renderer/ui/layout';
import { Caption, IconButton } from '@/renderer/ui/presets';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { REQUIRED } from '@/shared/api/inputs';
import { formatDate } from '@/shared/domain/dates';
import { typedNote, useDebtNotes, type TypedNote } from '../debt-notes';

const MAX_NOTE = 500;
const BLANK: TypedNote = { text: '', followUp: null };

interface NotesProps {
  school: { id: string; name: string };
}

function Notes({ school, draft }: NotesProps & { draft: Draft<TypedNote> }): ReactNode {
  const [notes, store] = useDebtNotes();
  const form = useForm({
    initialValues: draft.saved.data ?? BLANK,
    onValuesChange: (values) => draft.save(values.text === '' && values.followUp === null ? null : values),
    validate: { text: (text) => (text.trim() === '' ? REQUIRED : null) },
  });
  if (!notes) return null;
  const add = form.onSubmit(({ text, followUp }) => {
    const note = {
      schoolId: school.id,
      schoolName: school.name,
      text: text.trim(),
      writtenAt: serverNow().toISOString(),
      followUp,
    };
    store({ ...notes, [crypto.randomUUID()]: note });
    form.setValues(BLANK);
  });
  async function remove(id: string): Promise<void> {
    if (await askToDelete('catatan ini', 'Pengingatnya ikut hilang.'))
      store(Object.fromEntries(Object.entries(notes ?? {}).filter(([key]) => key !== id)));
  }
  return (
    <StackedSection title="Catatan penagihan" aside={<Caption>Hanya di komputer ini</Caption>}>
      <StackedForm gap="xs" noValidate onSubmit={add}>
        <Textarea
          aria-label="Catatan"
          placeholder="Misalnya: bendahara berjanji membayar setelah dana cair"
          rows={2}
          maxLength={MAX_NOTE}
          {...form.getInputProps('text')}
        />
        <Group align="end" justify="space-between">
          <DayInput label="Ingatkan pada" w={180} {...form.getInputProps('followUp')} />
          <Button type="submit" variant="default">
            Simpan catatan
          </Button>
        </Group>
      </StackedForm>
      {Object.entries(notes)
        .filter(([, { schoolId }]) => schoolId === school.id)
        .reverse()
        .map(([id, note]) => (
          <Group key={id} gap="xs" wrap="nowrap" role="article">
            <div style={{ flex: 1 }}>
              <Text className="wrap-anywhere" style={{ whiteSpace: 'pre-line' }}>
                {note.text}
              </Text>
              <Caption>
                {formatDate(note.writtenAt)}
                {note.followUp && ` · diingatkan ${formatDate(note.followUp)}`}
              </Caption>
            </div>
            {note.followUp && (
              <Button
                size="compact-sm"
                variant="light"
                onClick={() => store({ ...notes, [id]: { ...note, followUp: null } })}
              >
                Sudah ditindaklanjuti
              </Button>
            )}
            <IconButton
              icon={<IconTrash size={16} />}
              label="Hapus catatan"
              onClick={() => void remove(id)}
            />
          </Group>
        ))}
    </StackedSection>
  );
}

export function NotesSection({ school }: NotesProps): ReactNode {
  const draft = useDraft(`debt-note.v1:${school.id}`, typedNote);
  return !draft.saved.isPending && <Notes key={school.id} school={school} draft={draft} />;
}
