import { Button, Group, List, Modal, ScrollArea, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { SiteButton } from '@/renderer/ui/site-button';
import { Notice } from '@/renderer/ui/presets';
import type { Gap, MadeDocument, Openable } from '@/shared/bridge/papers';
import { formatDateTime } from '@/shared/domain/dates';
import { DocumentActions, DocumentView, useDocument } from './viewer';

export function GapList({ gaps, height = 360 }: { gaps: readonly Gap[]; height?: number }): ReactNode {
  if (gaps.length === 0) return null;
  return (
    <Notice color="orange" mb="xs" title={`${gaps.length} berkas belum lengkap`}>
      <ScrollArea.Autosize mah={height} type="auto" viewportProps={{ tabIndex: 0 }}>
        <List size="sm">
          {gaps.map(({ orderNo, title, reason }, index) => (
            <List.Item key={index}>
              {[orderNo, title].filter(Boolean).join(', ')}: {reason}
            </List.Item>
          ))}
        </List>
      </ScrollArea.Autosize>
      {gaps.some(({ mayBeOnSite }) => mayBeOnSite) && <SiteButton size="xs" mt={6} />}
    </Notice>
  );
}

interface DocumentDialogProps {
  title: string;
  what: Openable;
  note?: ReactNode;
  gaps?: readonly Gap[];
  onPrinted?: () => void;
  onClose: () => void;
}

/** The viewer, over the screen that asked for the document. */
export function DocumentDialog({
  title,
  what,
  note,
  gaps = [],
  onPrinted,
  onClose,
}: DocumentDialogProps): ReactNode {
  const document = useDocument(what);
  const [isPrinting, setPrinting] = useState(false);
  return (
    <Modal
      opened
      size={1100}
      yOffset={16}
      title={title}
      onClose={onClose}
      closeOnEscape={!isPrinting}
      zIndex={220}
      style={{ '--viewer-inset': gaps.length > 0 ? '326px' : '160px' }}
    >
      <Group justify="space-between" mb="xs" wrap="nowrap">
        <Text c="dimmed">{note}</Text>
        {document.data && (
          <DocumentActions document={document.data} onPrinting={setPrinting} onPrinted={onPrinted} />
        )}
      </Group>
      <GapList gaps={gaps} height={64} />
      <DocumentView query={document} title={title} />
    </Modal>
  );
}

/** What a task made, with every piece that it had to leave out. */
export function MadeDocumentDialog({
  made: { handle, fileName, pages, gaps, savedAt },
  note,
  onPrinted,
  onClose,
}: {
  made: MadeDocument;
  note?: ReactNode;
  onPrinted?: () => void;
  onClose: () => void;
}): ReactNode {
  if (handle !== null)
    return (
      <DocumentDialog
        title={fileName}
        what={{ made: handle }}
        note={
          <>
            {pages} halaman{savedAt && `, dari data yang disimpan ${formatDateTime(savedAt)}`}. {note}
          </>
        }
        gaps={gaps}
        onPrinted={onPrinted}
        onClose={onClose}
      />
    );
  return (
    <Modal opened size="lg" title="Tidak ada yang dapat disusun" onClose={onClose}>
      <GapList gaps={gaps} />
      <Button variant="default" ml="auto" display="block" onClick={onClose}>
        Kembali
      </Button>
    </Modal>
  );
}
