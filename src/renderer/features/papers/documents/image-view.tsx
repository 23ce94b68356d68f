import { Alert } from '@mantine/core';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ViewFrame, Zoom } from './view-frame';

const STEP = 50;
const MAX_PERCENT = 600;

/** At 100% the whole picture is in view. */
export function ImageView({ bytes, label }: { bytes: Uint8Array; label: string }): ReactNode {
  const [percent, setPercent] = useState(100);
  const frame = useRef<HTMLDivElement>(null);
  const [broken, setBroken] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(new Blob([bytes.slice()])));
      return () => URL.revokeObjectURL(url);
    },
    [bytes],
  );
  if (broken) {
    return (
      <Alert color="red" title="Ooopss... terjadi kesalahan">
        Gambar ini rusak, jadi tidak dapat ditampilkan.
      </Alert>
    );
  }
  /** About the middle of the view, or a tall picture would slide out of it. */
  function zoomTo(next: number): void {
    if (!frame.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame.current;
    const scrolled = (from: number, size: number): number => ((from + size / 2) * next) / percent - size / 2;
    flushSync(() => setPercent(next));
    frame.current.scrollTo(scrolled(scrollLeft, clientWidth), scrolled(scrollTop, clientHeight));
  }
  const tools = (
    <Zoom
      percent={percent}
      onOut={() => zoomTo(Math.max(100, percent - STEP))}
      onIn={() => zoomTo(Math.min(MAX_PERCENT, percent + STEP))}
    />
  );
  return (
    <ViewFrame ref={frame} label={label} tools={tools}>
      <img
        ref={show}
        alt={label}
        onError={() => setBroken(true)}
        style={{ display: 'block', width: `${percent}%`, height: `${percent}%`, objectFit: 'contain' }}
      />
    </ViewFrame>
  );
}
