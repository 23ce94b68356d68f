import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Caption } from './presets';

export function UploadBar({ percent }: { percent: number | null }): ReactNode {
  if (percent === null) return null;
  return (
    <div>
      <Caption>Mengunggah berkas… {percent}%</Caption>
      <Progress value={percent} aria-label="Unggahan" />
    </div>
  );
}
