import { Alert, Button, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CountInput } from '@/renderer/ui/count-input';
import { IconButton } from '@/renderer/ui/presets';
import { createViewer, FindState, loadPdf, type PDFViewer } from '../pdf-library';
import { FindBox, type Matches } from './find-box';
import { turnPagesIfLong } from './page-turning';
import { ViewFrame, Zoom } from './view-frame';

interface PageNumberProps {
  page: number;
  pages: number;
  onGo: (page: number) => void;
}

function PageNumber({ page, pages, onGo }: PageNumberProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  if (pages === 0) return <Text>Membuka dokumen…</Text>;
  return (
    <Group gap={6} wrap="nowrap">
      <Text>Halaman</Text>
      <CountInput
        size="xs"
        w={52}
        flex="none"
        aria-label="Nomor halaman"
        value={typed ?? String(page)}
        onBlur={() => setTyped(null)}
        onChange={(digits) => {
          setTyped(digits);
          if (Number(digits) >= 1 && Number(digits) <= pages) onGo(Number(digits));
        }}
      />
      <Text style={{ whiteSpace: 'nowrap' }}>dari {pages}</Text>
      {pages > 1 && (
        <>
          <IconButton
            icon={<IconChevronLeft size={16} />}
            label="Mundur satu halaman"
            onClick={() => onGo(Math.max(1, page - 1))}
          />
          <IconButton
            icon={<IconChevronRight size={16} />}
            label="Maju satu halaman"
            onClick={() => onGo(Math.min(pages, page + 1))}
          />
        </>
      )}
    </Group>
  );
}

export function PdfView({ bytes, label }: { bytes: Uint8Array; label: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const viewer = useRef<PDFViewer>(null);
  const [view, setView] = useState({ page: 1, pages: 0, percent: 100, isWhole: true });
  const [matches, setMatches] = useState<Matches | null>(null);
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
        isWhole: pdf.currentScaleValue === 'page-fit',
      });
    pdf.eventBus.on('pagechanging', report);
    pdf.eventBus.on('scalechanging', report);
    pdf.eventBus.on('pagesinit', () => {
      pdf.currentScaleValue = 'page-fit';
      report();
    });
    const count = ({ state, matchesCount }: { state?: number; matchesCount: Matches }): void =>
      setMatches(state === FindState.PENDING ? null : matchesCount);
    pdf.eventBus.on('updatefindmatchescount', count);
    pdf.eventBus.on('updatefindcontrolstate', count);
    viewer.current = pdf;
    // A zoom that fits the page must be worked out again for another width.
    const refit = (): void => {
      const { pagesCount, currentScaleValue } = pdf;
      if (pagesCount > 0 && Number.isNaN(Number(currentScaleValue)))
        pdf.currentScaleValue = currentScaleValue;
    };
    // The border box, which a scroll bar that comes with the new zoom does not change.
    const resizes = new ResizeObserver(refit);
    resizes.observe(container.current, { box: 'border-box' });

    const task = loadPdf(bytes);
    task.promise.then(
      (document) => {
        if (closed.signal.aborted) return;
        turnPagesIfLong(pdf, document.numPages, closed.signal);
        pdf.setDocument(document);
        pdf.linkService.setDocument(document);
      },
      () => !closed.signal.aborted && setBroken(true),
    );
    return () => {
      resizes.disconnect();
      pdf.setDocument(null);
      closed.abort();
      void task.destroy();
    };
  }, [bytes]);

  if (broken) {
    return (
      <Alert color="red" title="Ooopss... terjadi kesalahan">
        Dokumen ini rusak atau terkunci, jadi tidak dapat ditampilkan.
      </Alert>
    );
  }
  const set = (changes: Partial<Pick<PDFViewer, 'currentPageNumber' | 'currentScaleValue'>>): void => {
    if (viewer.current) Object.assign(viewer.current, changes);
  };
  const tools = (
    <>
      <PageNumber
        page={view.page}
        pages={view.pages}
        onGo={(currentPageNumber) => set({ currentPageNumber })}
      />
      <FindBox
        matches={matches}
        onFind={(query, move) =>
          viewer.current?.eventBus.dispatch('find', {
            query,
            type: move === 'first' ? '' : 'again',
            findPrevious: move === 'previous',
            highlightAll: true,
          })
        }
      />
      <Zoom
        percent={view.percent}
        onOut={() => viewer.current?.decreaseScale()}
        onIn={() => viewer.current?.increaseScale()}
      />
      <Button
        variant="default"
        size="compact-sm"
        flex="none"
        onClick={() => set({ currentScaleValue: view.isWhole ? 'page-width' : 'page-fit' })}
      >
        {view.isWhole ? 'Selebar layar' : 'Satu halaman'}
      </Button>
    </>
  );
  return (
    <ViewFrame ref={container} label={label} tools={tools}>
      <div className="pdfViewer" />
    </ViewFrame>
  );
}
