import { Group, Text } from '@mantine/core';
import { IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatNumber } from '@/shared/domain/money';

/** An average rating. Nothing shows until there is one. */
export function Stars({ rating, count }: { rating: number | null; count?: number | null }): ReactNode {
  if (!rating) return null;
  return (
    <Group gap={3} wrap="nowrap" flex="none">
      <IconStarFilled size={13} color="var(--mantine-color-yellow-7)" role="img" aria-label="Nilai" />
      <Text size="xs">
        {rating.toFixed(1).replace('.', ',')}
        {!!count && ` (${formatNumber(count)} ulasan)`}
      </Text>
    </Group>
  );
}
