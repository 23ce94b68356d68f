import { Alert, Badge, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFileUpload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { BOOK_LIMITS, REPORT_TOO_LARGE, type ImportOutcome } from '@/shared/bridge/books';
import { sum } from '@/shared/domain/money';
import { invoke } from '../../lib/bridge';
import { withQuery } from '../../lib/paths';
import { markStale } from '../../lib/query-client';
import { useActiveId } from '../../lib/session';
import { Caption, TextList } from '../../ui/presets';
import { TaskBar } from '../../ui/task-progress';
import { useTask } from '../../ui/use-task';
import { chooseSchool } from '../papers/archive/use-archive';
import { PracticeBooks } from '../practice/practice-books';

const OUTCOMES: Record<ImportOutcome['outcome'], { label: string; color: string }> = {
  refused: { label: 'Ditolak', color: 'red' },
  revised: { label: 'Direvisi', color: 'orange' },
  new: { label: 'Baru', color: 'green' },
  unchanged: { label: 'Sudah ada', color: 'gray' },
  'passed over': { label: 'Dilewati', color: 'gray' },
};
const MAX_CHANGES_SHOWN = 50;

type Told = ImportOutcome & { fileName: string };

async function contentOf(file: File): Promise<Uint8Array<ArrayBuffer> | string> {
  if (file.size > BOOK_LIMITS.fileBytes) return REPORT_TOO_LARGE;
  return file.bytes().catch(() => 'Berkas ini tidak dapat dibuka. Tutup di program lain, lalu pilih lagi.');
}

async function importFiles(
  task: { accountId: string; taskId: string },
  given: File[],
): Promise<Told[] | null> {
  // A file that was downloaded later is taken for the revision.
  const files = given.toSorted((a, b) => a.lastModified - b.lastModified);
  const contents = await Promise.all(files.map(contentOf));
  const outcomes = await invoke('books.import', {
    ...task,
    files: contents.filter((each) => typeof each !== 'string'),
  });
  if (outcomes === null) return null;
  const told = contents.flatMap((content, index): Told[] => {
    const outcome =
      typeof content === 'string' ? ({ outcome: 'refused', message: content } as const) : outcomes.shift();
    return outcome ? [{ ...outcome, fileName: files[index]?.name ?? '' }] : [];
  });
  // What needs attention comes first.
  return Object.keys(OUTCOMES).flatMap((kind) => told.filter(({ outcome }) => outcome === kind));
}

function Outcome({ told }: { told: Told }): ReactNode {
  const { label, color } = OUTCOMES[told.outcome];
  const changes = told.outcome === 'revised' ? told.changes : [];
  const more = changes.length - MAX_CHANGES_SHOWN;
  return (
    <Stack component="article" aria-label={told.fileName} gap={2} style={{ overflowWrap: 'anywhere' }}>
      <Group gap="xs" wrap="nowrap">
        <Badge color={color} flex="none">
          {label}
        </Badge>
        <Text fw={600}>{told.outcome === 'refused' ? told.fileName : told.title}</Text>
      </Group>
      {told.outcome === 'refused' ? (
        <Text>{told.message}</Text>
      ) : told.outcome === 'passed over' ? (
        <Text c="dimmed">{told.fileName}: unduhan yang lebih baru ikut dibuka.</Text>
      ) : (
        <Text c="dimmed">
          {told.schoolName}. {told.says}
        </Text>
      )}
      {changes.length > 0 && (
        <TextList items={[...changes.slice(0, MAX_CHANGES_SHOWN), more > 0 && `… dan ${more} lagi`]} />
      )}
    </Stack>
  );
}

function OpenFilesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const accountId = useActiveId();
  const task = useTask();
  const navigate = useNavigate();
  const [told, setTold] = useState<Told[]>([]);
  const [isTooMuch, setTooMuch] = useState(false);
  async function open(files: File[]): Promise<void> {
    const bytes = sum(files.map(({ size }) => (size > BOOK_LIMITS.fileBytes ? 0 : size)));
    const tooMuch = files.length > BOOK_LIMITS.files || bytes > BOOK_LIMITS.totalBytes;
    setTooMuch(tooMuch);
    if (!tooMuch) await tell((taskId) => importFiles({ accountId, taskId }, files));
  }
  async function openPractice(taskId: string): Promise<Told[] | null> {
    const outcomes = await invoke('books.importPractice', { accountId, taskId });
    return (
      outcomes &&
      outcomes.map((each) => ({ ...each, fileName: 'title' in each ? each.title : 'Berkas latihan' }))
    );
  }
  async function tell(work: (taskId: string) => Promise<Told[] | null>): Promise<void> {
    const outcomes = (await task.run(work)) ?? [];
    setTold(outcomes);
    const first = outcomes.find((each) => 'year' in each);
    if (first) chooseSchool({ accountId, school: first.school });
    await markStale(accountId, ['archive']);
  }
  const filed = told.find((each) => 'year' in each);
  const show = (page: string): void => {
    onClose();
    if (filed) void navigate(withQuery(page, { tahun: String(filed.year) }));
  };

  return (
    <Modal opened title="Buka berkas ARKAS" size="lg" onClose={onClose}>
      <Stack gap="sm">
        <Dropzone
          onDrop={(files) => void open(files)}
          disabled={task.progress !== null}
          useFsAccessApi={false}
          p="lg"
          inputProps={{ 'aria-label': 'Berkas ARKAS', accept: '.pdf,.xlsx,.xls' }}
        >
          <Group gap="sm" wrap="nowrap">
            <IconFileUpload size={32} stroke={1.5} aria-hidden />
            <div>
              <Text fw={500}>RKAS, kertas kerja, atau buku kas yang diunduh dari ARKAS</Text>
              <Caption>
                Klik atau seret ke sini, satu berkas atau setahun sekaligus. PDF atau Excel, masing-masing
                paling besar {BOOK_LIMITS.fileBytes / 1e6} MB. Isinya tidak dikirim ke mana pun.
              </Caption>
            </div>
          </Group>
        </Dropzone>
        <PracticeBooks disabled={task.progress !== null} onOpen={() => void tell(openPractice)} />
        <TaskBar task={task} />
        {isTooMuch && (
          <Alert color="red">
            Sekali buka paling banyak {BOOK_LIMITS.files} berkas dan {BOOK_LIMITS.totalBytes / 1e6} MB. Buka
            sebagian dahulu.
          </Alert>
        )}
        {filed && (
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={() => show('/anggaran')}>
              Lihat anggaran
            </Button>
            <Button onClick={() => show('/buku-kas')}>Lihat buku kas</Button>
          </Group>
        )}
        {told.map((each, index) => (
          <Outcome key={index} told={each} />
        ))}
      </Stack>
    </Modal>
  );
}

export function OpenFilesButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" leftSection={<IconFileUpload size={16} />} onClick={() => setOpen(true)}>
        Buka berkas ARKAS
      </Button>
      {isOpen && <OpenFilesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
