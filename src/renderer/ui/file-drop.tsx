import { Group, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconUpload } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import type { HeldFile } from '@/shared/bridge/data';
import { FILE_RULES, type FilePurpose } from '@/shared/domain/file-rules';
import { truncate } from '@/shared/domain/text';
import { problemOf } from '../lib/bridge';
import { holdFile } from '../lib/files/hold-file';
import { inspectFiles } from '../lib/files/jobs';
import { NO_ROOM, triage, type Offer, type Problem } from '../lib/files/triage';
import { usePastedFiles } from '../lib/files/use-pasted-files';
import { useActiveId } from '../lib/session';
import { FileOffer } from './file-offer';
import { Caption } from './presets';

export const SHOWN_NAME_LENGTH = 32;

const HINTS: Record<FilePurpose, string> = {
  photo: 'JPG atau PNG, paling besar 10 MB',
  letter: 'PDF, paling besar 3 MB. Foto dapat dijadikan PDF',
  proof: 'JPG, PNG, atau PDF, paling besar 3 MB',
  attachment: 'JPG, PNG, atau PDF, paling besar 25 MB',
};

const PICTURES = '.jpg,.jpeg,.jfif,.png,.heic,.heif,.webp';

interface FileDropProps {
  purpose: FilePurpose;
  label: string;
  /** How many more files fit. */
  room: number;
  disabled?: boolean;
  onHeld: (files: HeldFile[]) => void;
}

/**
 * Takes files by picker, drag or paste. Each refused one is named with its cause, with an offer to make it fit
 * where that can be done, and the rest are kept.
 */
export function FileDrop({ purpose, label, room, disabled, onHeld }: FileDropProps): ReactNode {
  const accountId = useActiveId();
  const zone = useRef<HTMLDivElement>(null);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);
  const [offers, setOffers] = useState<(Offer & { key: string })[]>([]);
  const [pasteUnclear, setPasteUnclear] = useState(false);
  const { kinds, maxBytes } = FILE_RULES[purpose];

  async function hold(files: File[], earlier: Problem[]): Promise<void> {
    const held: HeldFile[] = [];
    const refused = [...earlier];
    for (const file of files) {
      try {
        if (held.length < room) held.push(await holdFile(accountId, file, purpose));
        else refused.push({ file, message: NO_ROOM });
      } catch (error) {
        refused.push({ file, message: problemOf(error) });
      }
    }
    setProblems(refused);
    setBusy(false);
    if (held.length > 0) onHeld(held);
  }

  async function take(files: File[]): Promise<void> {
    setBusy(true);
    setPasteUnclear(false);
    setProblems([]);
    setOffers([]);
    const sorted = triage(await inspectFiles(files), purpose, room);
    await hold(sorted.ready, sorted.problems);
    setOffers(sorted.offers.map((offer) => ({ ...offer, key: crypto.randomUUID() })));
  }

  function accept(offer: Offer, files: File[]): void {
    setBusy(true);
    setOffers(offers.filter((other) => other !== offer));
    const unsolved = problems.filter(({ file }) => !offer.sources.some((source) => source.file === file));
    void hold(files, unsolved);
  }

  usePastedFiles(
    zone,
    (files) => void take(files),
    () => setPasteUnclear(true),
  );

  return (
    <div ref={zone} data-takes-paste={disabled || busy ? undefined : ''}>
      <Dropzone
        onDrop={(files) => void take(files)}
        loading={busy}
        disabled={disabled}
        useFsAccessApi={false}
        p="sm"
        // Only the picker filters by extension. A dropped file is judged by its content.
        inputProps={{ 'aria-label': label, accept: kinds.includes('pdf') ? `${PICTURES},.pdf` : PICTURES }}
      >
        <Group gap="sm" wrap="nowrap">
          <IconUpload size={24} stroke={1.5} aria-hidden />
          <div>
            <Text fw={500}>{label}</Text>
            <Caption>Klik, seret ke sini, atau tempel. {HINTS[purpose]}.</Caption>
          </div>
        </Group>
      </Dropzone>
      {pasteUnclear && (
        <Text role="status" size="xs" mt={4}>
          Untuk menempel di sini, arahkan tetikus ke kotak ini lalu tempel lagi.
        </Text>
      )}
      {problems.map(({ file, message }, index) => (
        <Text key={index} role="alert" size="xs" c="var(--mantine-color-error)" mt={4}>
          <b>{truncate(file.name, SHOWN_NAME_LENGTH)}:</b> <span>{message}</span>
        </Text>
      ))}
      {offers.map((offer) => (
        <FileOffer
          key={offer.key}
          offer={offer}
          maxBytes={maxBytes}
          disabled={disabled || busy}
          onAccept={(files) => accept(offer, files)}
        />
      ))}
    </div>
  );
}
