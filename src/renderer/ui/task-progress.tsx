import { Button, Group, Modal, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TaskRunner } from './use-task';

type Watched = Pick<TaskRunner, 'progress' | 'cancel'>;

interface TaskProps {
  task: Watched;
  /** For work whose finished part stays done. */
  cancelLabel?: string;
}

export function TaskBar({ task: { progress, cancel }, cancelLabel = 'Batalkan' }: TaskProps): ReactNode {
  if (!progress) return null;
  return (
    <Group gap="sm" wrap="nowrap">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text truncate>{progress.label}…</Text>
        <Progress
          value={Math.max(3, (100 * progress.done) / progress.total)}
          aria-label="Kemajuan"
          transitionDuration={0}
        />
      </div>
      <Button variant="default" onClick={cancel}>
        {cancelLabel}
      </Button>
    </Group>
  );
}

/** Shown for as long as the task runs. */
export function TaskDialog({ title, task, cancelLabel }: TaskProps & { title: string }): ReactNode {
  if (!task.progress) return null;
  return (
    <Modal opened title={title} onClose={task.cancel} withCloseButton={false}>
      <TaskBar task={task} cancelLabel={cancelLabel} />
    </Modal>
  );
}
