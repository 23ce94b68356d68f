import { useState, type ReactNode } from 'react';
import type { MadeDocument } from '@/shared/bridge/papers';
import type { PaperName } from '@/shared/domain/paper';
import { useAppState } from '../../lib/session';
import { TaskDialog } from '../../ui/task-progress';
import { useTask } from '../../ui/use-task';
import { useSchool, type SchoolScope } from '../papers/archive/use-archive';
import { MadeDocumentDialog } from '../papers/documents/document-dialog';

type Start = (making: SchoolScope & { taskId: string; size: PaperName }) => Promise<MadeDocument | null>;

/** Makes a paper on the size that this PC prints on. `dialogs` show the progress, and then the paper. */
export function useMadePaper(): {
  show: (start: Start, note: string) => Promise<boolean>;
  dialogs: ReactNode;
} {
  const scope = useSchool();
  const { paper: size } = useAppState();
  const task = useTask();
  const [shown, setShown] = useState<{ made: MadeDocument; note: string } | null>(null);
  return {
    async show(start, note) {
      const made = await task.run((taskId) => start({ ...scope, taskId, size }));
      setShown(made && { made, note });
      return made !== null;
    },
    dialogs: (
      <>
        <TaskDialog title="Membuat PDF" task={task} />
        {shown && <MadeDocumentDialog {...shown} onClose={() => setShown(null)} />}
      </>
    ),
  };
}
