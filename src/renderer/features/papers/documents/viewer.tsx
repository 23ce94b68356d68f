import { Button, Group } from '@mantine/core';
import { IconDownload, IconExternalLink, IconPrinter } from '@tabler/icons-react';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { Loaded } from '@/renderer/ui/loaded';
import { Notice } from '@/renderer/ui/presets';
import { useAction } from '@/renderer/ui/use-action';
import type { Openable, OpenedDocument } from '@/shared/bridge/papers';
import { formatDateTime } from '@/shared/domain/dates';
import { ImageView } from './image-view';
import { openDocument } from './open-document';
import { saveDocument } from './save-document';

// pdf.js is large, and most screens that can show a document never do.
const PdfView = lazy(async () => ({ default: (await import('./pdf-view')).PdfView }));
const PrintDialog = lazy(async () => ({ default: (await import('../printing/print-dialog')).PrintDialog }));

export function useDocument(what: Openable): UseQueryResult<OpenedDocument> {
  const accountId = useActiveId();
  return useQuery({
    queryKey: [accountId, 'documents', what],
    queryFn: () => openDocument(accountId, what),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
}

interface DocumentActionsProps {
  document: OpenedDocument;
  /** It is told when the print dialog opens and closes. */
  onPrinting?: (isPrinting: boolean) => void;
  onPrinted?: () => void;
}

export function DocumentActions({ document, onPrinting, onPrinted }: DocumentActionsProps): ReactNode {
  const accountId = useActiveId();
  const { handle, kind } = document;
  const save = useAction(() => saveDocument(accountId, handle));
  const openOutside = useAction(() => invoke('documents.openOutside', { accountId, handle }));
  const [isPrinting, setPrinting] = useState(false);
  const showPrinting = (isShown: boolean): void => {
    setPrinting(isShown);
    onPrinting?.(isShown);
  };
  return (
    <Group gap="xs" flex="none">
      <Button
        variant="default"
        leftSection={<IconExternalLink size={18} />}
        onClick={() => openOutside.mutate()}
      >
        Buka di aplikasi lain
      </Button>
      <Button
        variant="default"
        leftSection={<IconDownload size={18} />}
        loading={save.isPending}
        onClick={() => save.mutate()}
      >
        {kind === 'pdf' ? 'Simpan PDF' : 'Simpan gambar'}
      </Button>
      <Button leftSection={<IconPrinter size={18} />} onClick={() => showPrinting(true)}>
        Cetak
      </Button>
      <Suspense>
        {isPrinting && (
          <PrintDialog document={document} onPrinted={onPrinted} onClose={() => showPrinting(false)} />
        )}
      </Suspense>
    </Group>
  );
}

export function DocumentView({
  query,
  title,
}: {
  query: UseQueryResult<OpenedDocument>;
  title: string;
}): ReactNode {
  return (
    <Loaded query={query} height={500}>
      {({ handle, bytes, kind, archivedAt }) => (
        <>
          {archivedAt !== null && (
            <Notice color="yellow" mb="xs" role="note">
              Server tidak memberikan dokumen ini, jadi yang tampil salinan dari {formatDateTime(archivedAt)}.
            </Notice>
          )}
          <Suspense>
            {kind === 'pdf' ? (
              <PdfView key={handle} bytes={bytes} label={title} />
            ) : (
              <ImageView key={handle} bytes={bytes} label={title} />
            )}
          </Suspense>
        </>
      )}
    </Loaded>
  );
}
