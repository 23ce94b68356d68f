import { Alert } from '@mantine/core';
import { useCallback, useState, type ReactNode } from 'react';
import { ViewFrame, Zoom } from './view-frame';

const STEP = 50;
const MAX_PERCENT = 600;

/** At 100% the whole picture is in view. */
export function ImageView({ bytes, label }: { bytes: Uint8Array; label: string }): ReactNode {
  const [percent, setPercent] = useState(100);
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
  const tools = (
    <Zoom
      percent={percent}
      onOut={() => setPercent(Math.max(100, percent - STEP))}
      onIn={() => setPercent(Math.min(MAX_PERCENT, percent + STEP))}
    />
  );
  return (
    <ViewFrame label={label} tools={tools}>
      <img
        ref={show}
        alt={label}
        onError={() => setBroken(true)}
        style={{ display: 'block', width: `${percent}%`, height: `${percent}%`, objectFit: 'contain' }}
      />
    </ViewFrame>
  );
}
