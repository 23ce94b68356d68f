import {
  Button,
  CloseButton,
  Group,
  Modal,
  SegmentedControl,
  Select,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { IconArrowUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { IconButton } from '@/renderer/ui/presets';
import { REQUIRED } from '@/shared/api/inputs';
import {
  DEFAULT_CHECKLISTS,
  KIND_NAMES,
  SPENDING_KINDS,
  type Checklists,
  type SpendingKind,
} from '@/shared/domain/books/spending-kinds';
import { MAX_CHECKLIST_ITEMS, MAX_ITEM_LABEL, type ChecklistItem } from '@/shared/domain/books/spj';
import { useArchiveChange } from './use-archive';

const USES: { value: ChecklistItem['use']; label: string }[] = [
  { value: 'required', label: 'Wajib' },
  { value: 'optional', label: 'Jika ada' },
  { value: 'off', label: 'Tidak dipakai' },
];

interface EditorProps {
  checklists: Checklists;
  kind: SpendingKind;
  onKind: (kind: SpendingKind) => void;
  onClose: () => void;
}

function Editor({ checklists, kind, onKind, onClose }: EditorProps): ReactNode {
  const [before] = useState([...checklists[kind]]);
  const [items, list] = useListState(before);
  const [tried, setTried] = useState(false);
  const save = useArchiveChange((scope, saved: ChecklistItem[]) =>
    invoke('archive.saveChecklist', { ...scope, kind, items: saved, before }),
  );
  function confirm(): void {
    setTried(true);
    if (items.every(({ label }) => label.trim() !== '')) save.mutate(items, { onSuccess: onClose });
  }
  const isChanged = items !== before;
  return (
    <>
      <Group mb="xs" wrap="nowrap" align="flex-end">
        <Select
          label="Jenis belanja"
          w={220}
          flex="none"
          data={KIND_NAMES.map((value) => ({ value, label: SPENDING_KINDS[value] }))}
          value={kind}
          disabled={isChanged}
          onChange={(picked) => picked && onKind(picked)}
        />
        <Text c="dimmed">
          Sesuaikan dengan permintaan dinas Anda. Daftar ini berlaku untuk semua belanja jenis ini, dan
          urutannya menjadi urutan bundel.
        </Text>
      </Group>
      <Stack gap={4}>
        {items.map(({ id, label, use }, index) => (
          <Group key={id} gap={6} wrap="nowrap" align="flex-start">
            <IconButton
              icon={<IconArrowUp size={14} />}
              variant="default"
              size={30}
              label={`Naikkan ${label}`}
              disabled={index === 0}
              onClick={() => list.swap({ from: index, to: index - 1 })}
            />
            <TextInput
              size="xs"
              flex={1}
              aria-label={`Nama butir ${index + 1}`}
              maxLength={MAX_ITEM_LABEL}
              value={label}
              error={tried && label.trim() === '' && REQUIRED}
              onChange={({ currentTarget }) => list.setItemProp(index, 'label', currentTarget.value)}
            />
            <SegmentedControl
              color="brand"
              size="xs"
              aria-label={label}
              data={USES}
              value={use}
              onChange={(picked) => list.setItemProp(index, 'use', picked)}
            />
            <CloseButton
              aria-label={`Hapus ${label}`}
              style={{
                visibility: DEFAULT_CHECKLISTS[kind].some((item) => item.id === id) ? 'hidden' : undefined,
              }}
              onClick={() => list.remove(index)}
            />
          </Group>
        ))}
      </Stack>
      <Button
        variant="default"
        size="xs"
        mt="xs"
        disabled={items.length >= MAX_CHECKLIST_ITEMS}
        onClick={() => list.append({ id: crypto.randomUUID(), label: '', use: 'required' })}
      >
        Tambah butir
      </Button>
      <DialogButtons confirmLabel="Simpan" busy={save.isPending} onCancel={onClose} onConfirm={confirm} />
    </>
  );
}

export function ChecklistButton({
  checklists,
  kind = 'siplah',
}: {
  checklists: Checklists;
  kind?: SpendingKind;
}): ReactNode {
  const [picked, setPicked] = useState<SpendingKind | null>(null);
  return (
    <DialogButton label="Atur daftar periksa">
      {(close) => (
        <Modal opened size={720} title="Daftar periksa SPJ" onClose={close}>
          <Editor
            key={picked}
            checklists={checklists}
            kind={picked ?? kind}
            onKind={setPicked}
            onClose={close}
          />
        </Modal>
      )}
    </DialogButton>
  );
}
