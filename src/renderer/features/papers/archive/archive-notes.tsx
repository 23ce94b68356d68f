import type { ReactNode } from 'react';
import { useAppState } from '@/renderer/lib/session';
import { Notice, TextLink } from '@/renderer/ui/presets';
import type { ArchiveView } from '@/shared/bridge/papers';

export function ArchiveNotes({ view }: { view: ArchiveView }): ReactNode {
  const { archiveProblem } = useAppState();
  return (
    <>
      {view.mark === 'UJI' && (
        <Notice color="orange" mb="sm" role="note">
          Ini arsip server uji, terpisah dari arsip sekolah yang sebenarnya. Bundel dan rekapnya bertanda UJI.
        </Notice>
      )}
      {archiveProblem !== null && (
        <Notice color="red" mb="sm" title="Dokumen tidak tersimpan di arsip">
          {archiveProblem}{' '}
          <TextLink to="/pengaturan" underline="always">
            Buka Pengaturan
          </TextLink>
        </Notice>
      )}
      {[...view.notes, ...view.notices].map((note) => (
        <Notice key={note} color="yellow" mb="sm" role="note">
          {note}
        </Notice>
      ))}
    </>
  );
}
