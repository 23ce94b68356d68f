import { Group, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconUpload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { HeldFile } from '@/shared/bridge/contract';
import type { FilePurpose } from '@/shared/domain/file-rules';
import { truncate } from '@/shared/domain/text';
import { failureOf } from '../lib/bridge';
import { holdFile } from '../lib/hold-file';
import { useActiveId } from '../lib/session';

export const SHOWN_NAME_LENGTH = 32;

const HINTS: Record<FilePurpose, { hint: string; accept: string }> = {
  photo: { hint: 'JPG atau PNG, paling besar 10 MB', accept: '.jpg,.jpeg,.png' },
  letter: { hint: 'PDF, paling besar 3 MB', accept: '.pdf' },
  proof: { hint: 'JPG, PNG, atau PDF, paling besar 3 MB', accept: '.jpg,.jpeg,.png,.pdf' },
  attachment: { hint: 'JPG, PNG, atau PDF, paling besar 25 MB', accept: '.jpg,.jpeg,.png,.pdf' },
};

interface FileDropProps {
  purpose: FilePurpose;
  label: string;
  /** How many more files fit. */
  room: number;
  disabled?: boolean;
  onHeld: (files: HeldFile[]) => void;
}

/** Takes files by picker or drag. Each refused one is named with its cause, and the rest are kept. */
export function FileDrop({ purpose, label, room, disabled, onHeld }: FileDropProps): ReactNode {
  const accountId = useActiveId();
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<{ name: string; message: string }[]>([]);

  async function take(files: File[]): Promise<void> {
    setBusy(true);
    const held: HeldFile[] = [];
    const refused: typeof problems = [];
    for (const file of files) {
      const name = truncate(file.name, SHOWN_NAME_LENGTH);
      try {
        if (held.length < room) held.push(await holdFile(accountId, file, purpose));
        else refused.push({ name, message: 'Jumlah file sudah mencapai batas.' });
      } catch (error) {
        refused.push({ name, message: failureOf(error).message });
      }
    }
    setProblems(refused);
    setBusy(false);
    if (held.length > 0) onHeld(held);
  }

  return (
    <div>
      <Dropzone
        onDrop={(files) => void take(files)}
        loading={busy}
        disabled={disabled}
        useFsAccessApi={false}
        p="sm"
        // Only the picker filters by extension. A dropped file is judged by its content.
        inputProps={{ 'aria-label': label, accept: HINTS[purpose].accept }}
      >
        <Group gap="sm" wrap="nowrap">
          <IconUpload size={24} stroke={1.5} aria-hidden />
          <div>
            <Text fw={500}>{label}</Text>
            <Text size="xs" c="dimmed">
              Klik atau seret ke sini. {HINTS[purpose].hint}.
            </Text>
          </div>
        </Group>
      </Dropzone>
      {problems.map(({ name, message }, index) => (
        <Text key={index} role="alert" size="xs" c="var(--mantine-color-error)" mt={4}>
          <b>{name}:</b> <span>{message}</span>
        </Text>
      ))}
    </div>
  );
}
