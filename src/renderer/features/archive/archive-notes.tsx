import { Alert, Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAppState } from '../../lib/session';

export function ArchiveNotes({ notes = [] }: { notes?: readonly string[] }): ReactNode {
  const { archiveProblem } = useAppState();
  return (
    <>
      {archiveProblem !== null && (
        <Alert color="red" p="xs" mb="sm" title="Dokumen tidak tersimpan di arsip">
          {archiveProblem}{' '}
          <Anchor component={Link} to="/pengaturan" underline="always">
            Buka Pengaturan
          </Anchor>
        </Alert>
      )}
      {notes.map((note) => (
        <Alert key={note} color="yellow" p="xs" mb="sm" role="note">
          {note}
        </Alert>
      ))}
    </>
  );
}
