import { Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function UploadBar({ percent }: { percent: number | null }): ReactNode {
  if (percent === null) return null;
  return (
    <div>
      <Text size="xs" c="dimmed">
        Mengunggah berkas… {percent}%
      </Text>
      <Progress value={percent} aria-label="Unggahan" />
    </div>
  );
}
