import { ActionIcon, Alert, Button, Group, Paper, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createViewer, loadPdf, type PDFViewer } from './pdf-library';
import classes from './pdf-view.module.css';

export function PdfView({ bytes, label }: { bytes: Uint8Array; label: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const viewer = useRef<PDFViewer>(null);
  const [view, setView] = useState({ page: 1, pages: 0, percent: 100 });
  const [broken, setBroken] = useState(false);

  useEffect(() => {
    if (!container.current) return;
    const closed = new AbortController();
    const pdf = createViewer(container.current, closed.signal);
    const report = (): void =>
      setView({
        page: pdf.currentPageNumber,
        pages: pdf.pagesCount,
        percent: Math.round(pdf.currentScale * 100),
      });
    pdf.eventBus.on('pagechanging', report);
    pdf.eventBus.on('scalechanging', report);
    pdf.eventBus.on('pagesinit', () => {
      pdf.currentScaleValue = 'auto';
      report();
    });
    viewer.current = pdf;

    const task = loadPdf(bytes);
    task.promise.then(
      (document) => !closed.signal.aborted && pdf.setDocument(document),
      () => !closed.signal.aborted && setBroken(true),
    );
    return () => {
      pdf.setDocument(null);
      closed.abort();
      void task.destroy();
    };
  }, [bytes]);

  if (broken) {
    return (
      <Alert color="red" title="Ooopss... terjadi kesalahan">
        Dokumen dari server rusak atau terkunci, jadi tidak dapat ditampilkan.
      </Alert>
    );
  }
  return (
    <Paper withBorder className={classes.frame}>
      <Group px="sm" py={6} gap="xs">
        <Text flex={1}>
          {view.pages > 0 ? `Halaman ${view.page} dari ${view.pages}` : 'Membuka dokumen…'}
        </Text>
        <ActionIcon variant="default" aria-label="Perkecil" onClick={() => viewer.current?.decreaseScale()}>
          <IconMinus size={16} />
        </ActionIcon>
        <Text w={44} ta="center">
          {view.percent}%
        </Text>
        <ActionIcon variant="default" aria-label="Perbesar" onClick={() => viewer.current?.increaseScale()}>
          <IconPlus size={16} />
        </ActionIcon>
        <Button
          variant="default"
          size="compact-sm"
          onClick={() => {
            if (viewer.current) viewer.current.currentScaleValue = 'page-fit';
          }}
        >
          Satu halaman
        </Button>
      </Group>
      <div className={classes.stage}>
        <div ref={container} className={classes.scroller} role="document" aria-label={label} tabIndex={0}>
          <div className="pdfViewer" />
        </div>
      </div>
    </Paper>
  );
}
