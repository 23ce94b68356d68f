import { ActionIcon, Box, Group } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Attachment } from '@/shared/api/operation';
import { Picture } from '../../ui/picture';

export function PhotoList({
  photos,
  onRemove,
}: {
  photos: Attachment[];
  onRemove?: (photo: Attachment) => void;
}): ReactNode {
  if (photos.length === 0) return null;
  return (
    <Group gap="xs">
      {photos.map((photo, index) => (
        <Box key={JSON.stringify(photo)} pos="relative">
          <Picture image={photo} size={96} alt={`Foto barang ${index + 1}`} />
          {onRemove && (
            <ActionIcon
              pos="absolute"
              top={4}
              right={4}
              size="sm"
              color="dark"
              aria-label={`Hapus foto ${index + 1}`}
              onClick={() => onRemove(photo)}
            >
              <IconX size={14} />
            </ActionIcon>
          )}
        </Box>
      ))}
    </Group>
  );
}
