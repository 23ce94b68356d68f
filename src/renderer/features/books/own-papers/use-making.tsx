import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useAppState } from '@/renderer/lib/session';
import { TaskDialog } from '@/renderer/ui/task-progress';
import { useTask } from '@/renderer/ui/use-task';
import type { OwnPaper } from '@/shared/bridge/own-papers';
import type { MadeDocument } from '@/shared/bridge/papers';
import { useSchool } from '../../papers/archive/use-archive';
import { MadeDocumentDialog } from '../../papers/documents/document-dialog';

const NOTES: Record<OwnPaper['kind'], string> = {
  payment: 'Setelah ditandatangani, lampirkan pindaiannya.',
  planning: 'Setelah ditandatangani, lampirkan pindaiannya.',
  instruction: 'Salinannya tersimpan di folder arsip.',
  report: 'Belum ditandatangani.',
};

export type Make = (what: OwnPaper) => void;

/** Makes a paper on the size that this PC prints on. `dialogs` show the progress, and then the paper. */
export function useMaking(): { make: Make; dialogs: ReactNode } {
  const scope = useSchool();
  const { paper: size } = useAppState();
  const task = useTask();
  const [shown, setShown] = useState<{ made: MadeDocument; note: string } | null>(null);
  async function make(what: OwnPaper): Promise<void> {
    const made = await task.run((taskId) => invoke('ownPapers.make', { ...scope, taskId, size, what }));
    setShown(made && { made, note: NOTES[what.kind] });
    await markStale(scope.accountId, ['archive']);
  }
  return {
    make: (what) => void make(what),
    dialogs: (
      <>
        <TaskDialog title="Membuat PDF" task={task} />
        {shown && <MadeDocumentDialog {...shown} onClose={() => setShown(null)} />}
      </>
    ),
  };
}
