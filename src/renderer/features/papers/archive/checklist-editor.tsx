import { Button, CloseButton, Group, Modal, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { IconArrowUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { DialogButton } from '@/renderer/ui/dialog-button';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { IconButton } from '@/renderer/ui/presets';
import { REQUIRED } from '@/shared/api/inputs';
import {
  DEFAULT_CHECKLIST,
  MAX_CHECKLIST_ITEMS,
  MAX_ITEM_LABEL,
  type ChecklistItem,
} from '@/shared/domain/books/spj';
import { useArchiveChange } from './use-archive';

const USES: { value: ChecklistItem['use']; label: string }[] = [
  { value: 'required', label: 'Wajib' },
  { value: 'optional', label: 'Jika ada' },
  { value: 'off', label: 'Tidak dipakai' },
];

function Editor({
  checklist,
  onClose,
}: {
  checklist: readonly ChecklistItem[];
  onClose: () => void;
}): ReactNode {
  const [before] = useState([...checklist]);
  const [items, list] = useListState(before);
  const [tried, setTried] = useState(false);
  const save = useArchiveChange((accountId, saved: ChecklistItem[]) =>
    invoke('archive.saveChecklist', { accountId, items: saved, before }),
  );
  function confirm(): void {
    setTried(true);
    if (items.every(({ label }) => label.trim() !== '')) save.mutate(items, { onSuccess: onClose });
  }
  return (
    <Modal opened size={720} title="Daftar periksa SPJ" onClose={onClose}>
      <Text c="dimmed" mb="xs">
        Sesuaikan dengan permintaan dinas Anda. Daftar ini berlaku untuk semua pesanan sekolah, dan urutannya
        menjadi urutan bundel.
      </Text>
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
              style={{ visibility: DEFAULT_CHECKLIST.some((item) => item.id === id) ? 'hidden' : undefined }}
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
    </Modal>
  );
}

export function ChecklistButton({ checklist }: { checklist: readonly ChecklistItem[] }): ReactNode {
  return (
    <DialogButton label="Atur daftar periksa">
      {(close) => <Editor checklist={checklist} onClose={close} />}
    </DialogButton>
  );
}
