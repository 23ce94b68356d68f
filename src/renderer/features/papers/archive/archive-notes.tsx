import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAppState, useServer } from '@/renderer/lib/session';
import type { ArchiveView } from '@/shared/bridge/papers';
import { paperMarkOf } from '@/shared/bridge/state';

export function ArchiveNotes({ view }: { view: ArchiveView }): ReactNode {
  const { archiveProblem } = useAppState();
  const isTest = paperMarkOf(useServer()) === 'UJI';
  return (
    <>
      {isTest && (
        <Alert color="orange" p="xs" mb="sm" role="note">
          Ini arsip server uji, terpisah dari arsip sekolah yang sebenarnya. Bundel dan rekapnya bertanda UJI.
        </Alert>
      )}
      {archiveProblem !== null && (
        <Alert color="red" p="xs" mb="sm" title="Dokumen tidak tersimpan di arsip">
          {archiveProblem}{' '}
          <Anchor component={Link} to="/pengaturan" underline="always">
            Buka Pengaturan
          </Anchor>
        </Alert>
      )}
      {[...view.notes, ...view.notices].map((note) => (
        <Alert key={note} color="yellow" p="xs" mb="sm" role="note">
          {note}
        </Alert>
      ))}
    </>
  );
}
