import { ActionIcon, Box, Group } from '@mantine/core';
import { IconArrowBarToLeft, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Attachment } from '@/shared/api/operation';
import { Picture } from './picture';

const Corner = ActionIcon.withProps({ pos: 'absolute', top: 4, size: 'sm', color: 'dark' });

export function PhotoList({
  photos,
  noun = 'Foto barang',
  wide,
  onRemove,
  onPromote,
}: {
  photos: Attachment[];
  noun?: string;
  /** For banners, of which a square would show only a few letters. */
  wide?: boolean;
  onRemove?: (photo: Attachment) => void;
  /** Makes a photo the first. */
  onPromote?: (photo: Attachment) => void;
}): ReactNode {
  if (photos.length === 0) return null;
  return (
    <Group gap="xs">
      {photos.map((photo, index) => (
        <Box key={JSON.stringify(photo)} pos="relative">
          <Picture image={photo} size={wide ? 340 : 96} ratio={wide ? 5 : 1} alt={`${noun} ${index + 1}`} />
          {onPromote && index > 0 && (
            <Corner
              left={4}
              aria-label={`Jadikan foto ${index + 1} yang pertama`}
              onClick={() => onPromote(photo)}
            >
              <IconArrowBarToLeft size={14} />
            </Corner>
          )}
          {onRemove && (
            <Corner right={4} aria-label={`Hapus foto ${index + 1}`} onClick={() => onRemove(photo)}>
              <IconX size={14} />
            </Corner>
          )}
        </Box>
      ))}
    </Group>
  );
}
