import { Group, Rating, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import type { ListParams } from '@/renderer/lib/use-list-params';
import { PagedList } from '@/renderer/ui/pager';
import { Caption } from '@/renderer/ui/presets';
import type { Page } from '@/shared/api/answers';
import type { Review } from '@/shared/api/shapes/shop';
import { formatDayAgo } from '@/shared/domain/dates';

export function ReviewList({
  query,
  params,
}: {
  query: UseQueryResult<Page<Review & { product?: { name: string | null } | null }>>;
  params: ListParams;
}): ReactNode {
  return (
    <PagedList
      query={query}
      height={100}
      params={params}
      noun="ulasan"
      empty={<Text c="dimmed">Belum ada ulasan.</Text>}
    >
      {(rows) => (
        <Stack gap="sm">
          {rows.map(({ id, rating, message, schoolName, createdAt, product }) => (
            <article key={id}>
              <Group gap="xs">
                <span role="img" aria-label={`Nilai ${rating ?? 0} dari 5`}>
                  <Rating inert readOnly size="xs" value={rating ?? 0} />
                </span>
                <Text fw={600}>{schoolName}</Text>
                <Caption>
                  {formatDayAgo(createdAt, serverNow())}
                  {product && ` · ${product.name ?? ''}`}
                </Caption>
              </Group>
              <Text style={{ whiteSpace: 'pre-line' }}>{message}</Text>
            </article>
          ))}
        </Stack>
      )}
    </PagedList>
  );
}
