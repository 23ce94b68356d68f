import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { startTransition, useState, type ReactNode } from 'react';
import { collect, invoke, problemOf } from '@/renderer/lib/bridge';
import { TaskBar } from '@/renderer/ui/task-progress';
import { Caption } from '@/renderer/ui/presets';
import { useTask } from '@/renderer/ui/use-task';
import { SHEET_LIMITS, TOO_LARGE, type Sheet } from '@/shared/sheets/cells';
import { ColumnPicker, type TableRequest } from './column-picker';

const PASTED = 'Sel yang ditempel';

async function readSheets(taskId: string, source: Uint8Array<ArrayBuffer> | string): Promise<Sheet[] | null> {
  const read = await invoke('sheets.read', { taskId, source });
  if (read === null) return null;
  const rows = await collect(read.rows);
  return read.sheets.map(({ rowCount, ...sheet }) => ({ ...sheet, rows: rows.splice(0, rowCount) }));
}

/** Takes a file or pasted cells, shows how its columns were understood, and hands over the rows once confirmed. */
export function SheetImport<Key extends string>({
  label,
  ...request
}: TableRequest<Key> & { /** Names the file field. */ label: string }): ReactNode {
  const task = useTask();
  const [opened, setOpened] = useState<{ source: string; sheets: Sheet[] } | null>(null);
  const [problem, setProblem] = useState<{ source: string; message: string } | null>(null);
  const [typed, setTyped] = useState('');

  async function open(given: File | string): Promise<void> {
    const source = typeof given === 'string' ? PASTED : given.name;
    const refuse = (message: string): null => (setProblem({ source, message }), null);
    setProblem(null);
    const sheets = await task.run(async (taskId) => {
      if ((typeof given === 'string' ? given.length : given.size) > SHEET_LIMITS.bytes)
        return refuse(TOO_LARGE);
      const content = typeof given === 'string' ? given : await given.bytes().catch(() => null);
      if (content === null) return refuse('Berkas ini tidak dapat dibuka. Tutup di Excel, lalu pilih lagi.');
      return readSheets(taskId, content).catch((error: unknown) => refuse(problemOf(error)));
    });
    if (sheets === null) return;
    // So that the window answers between reading a long table and drawing it.
    startTransition(() => setOpened({ source, sheets }));
  }

  if (opened) return <ColumnPicker {...request} {...opened} onBack={() => setOpened(null)} />;
  const busy = task.progress !== null;
  return (
    <Stack gap="sm">
      <Dropzone
        onDrop={([file]) => file && void open(file)}
        onReject={() => setProblem({ source: 'Beberapa berkas', message: 'Pilih satu berkas saja.' })}
        multiple={false}
        disabled={busy}
        useFsAccessApi={false}
        p="lg"
        // Old formats can be picked too, so that the user learns how to convert them.
        inputProps={{ 'aria-label': label, accept: '.xlsx,.xlsm,.csv,.tsv,.txt,.xls,.ods' }}
      >
        <Group gap="sm" wrap="nowrap">
          <IconFileSpreadsheet size={32} stroke={1.5} aria-hidden />
          <div>
            <Text fw={500}>{label}</Text>
            <Caption>
              Klik atau seret ke sini. Excel (.xlsx) atau CSV, paling besar {SHEET_LIMITS.bytes / 1e6} MB.
            </Caption>
          </div>
        </Group>
      </Dropzone>
      <Textarea
        label="Atau tempel sel dari Excel"
        placeholder="Salin tabel beserta judul kolomnya, lalu tekan Ctrl+V di sini"
        rows={3}
        disabled={busy}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text/plain');
          if (typed !== '' || !/[\t\n]/.test(text)) return;
          // Laying out thousands of rows in the box would freeze the window.
          event.preventDefault();
          void open(text);
        }}
      />
      {typed.trim() !== '' && (
        <Button
          variant="default"
          disabled={busy}
          style={{ alignSelf: 'start' }}
          onClick={() => void open(typed)}
        >
          Baca teks ini
        </Button>
      )}
      <TaskBar task={task} />
      {problem && (
        <Alert color="red" title={problem.source}>
          {problem.message}
        </Alert>
      )}
    </Stack>
  );
}
