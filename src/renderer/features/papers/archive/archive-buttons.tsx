import { Anchor, Button } from '@mantine/core';
import { IconBook2, IconFolderOpen } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId, useAppState } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { showError } from '@/renderer/ui/toast';
import { useTask } from '@/renderer/ui/use-task';
import type { MadeDocument } from '@/shared/bridge/papers';
import type { Period } from '@/shared/domain/books/periods';
import type { Holder } from '@/shared/domain/books/spj';
import { MadeDocumentDialog } from '../documents/document-dialog';
import { useSchool } from './use-archive';

export function BundleButton({ of, disabled }: { of: Holder | Period; disabled?: boolean }): ReactNode {
  const scope = useSchool();
  const task = useTask();
  const [made, setMade] = useState<MadeDocument | null>(null);
  // Binding may have fetched papers. The screen shows them once the bundle is off it, and so does not slow its drawing.
  function close(): void {
    setMade(null);
    void markStale(scope.accountId, ['archive']);
  }
  async function make(isFull = false): Promise<void> {
    setMade(null);
    const bundle = await task.run((taskId) => invoke('archive.bundle', { ...scope, taskId, of, isFull }));
    if (bundle) setMade(bundle);
    else close();
  }
  const note = (
    <>
      Tersimpan di folder arsip.{' '}
      {!!made?.leftOut && (
        <>
          {made.leftOut} berkas berulang atau kosong tidak dijilid.{' '}
          <Anchor component="button" underline="always" onClick={() => void make(true)}>
            Sertakan semua
          </Anchor>
        </>
      )}
    </>
  );
  return (
    <>
      <Button leftSection={<IconBook2 size={18} />} disabled={disabled} onClick={() => void make()}>
        Buat bundel SPJ
      </Button>
      <TaskDialog title="Membuat bundel SPJ" task={task} />
      {made && <MadeDocumentDialog made={made} note={note} onClose={close} />}
    </>
  );
}

export function FolderButton({ order }: { order?: Holder }): ReactNode {
  const scope = useSchool();
  return (
    <Button
      variant="default"
      leftSection={<IconFolderOpen size={18} />}
      onClick={() => void invoke('archive.reveal', { ...scope, order }).catch(showError)}
    >
      Buka folder
    </Button>
  );
}

/** The way on when the archive's folder will not come back. */
export function StartAnewButton(): ReactNode {
  const { archiveFolder, isArchiveOutOfReach } = useAppState();
  const accountId = useActiveId();
  async function startAnew(): Promise<void> {
    const agreed = await askToConfirm({
      title: 'Mulai arsip baru?',
      message: `Arsip kosong dibuat di ${archiveFolder}. Dokumen dari server dapat diambil lagi, tetapi nomor bukti dan lampiran di arsip lama tidak ikut. Jika diska atau jaringannya hanya terputus, sambungkan saja lagi.`,
      confirmLabel: 'Mulai arsip baru',
      danger: true,
    });
    if (!agreed) return;
    await invoke('archive.startAnew', {});
    await markStale(accountId, ['archive']);
  }
  return (
    isArchiveOutOfReach && (
      <Button variant="default" flex="none" onClick={() => void startAnew().catch(showError)}>
        Mulai arsip baru
      </Button>
    )
  );
}
