import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { Caption } from '@/renderer/ui/presets';
import { formatDateTime, type Instant } from '@/shared/domain/dates';

interface EventListProps {
  events: { what: string | null; at: Instant | null; detail: string | null }[];
  none: string;
}

export function EventList({ events, none }: EventListProps): ReactNode {
  if (events.length === 0) return <Text c="dimmed">{none}</Text>;
  return (
    <Timeline bulletSize={12} lineWidth={2} styles={{ item: { marginTop: 0, paddingBottom: 10 } }}>
      {events.map(({ what, at, detail }, index) => (
        <Timeline.Item key={index}>
          <Text lh={1.2}>{what}</Text>
          <Caption>
            {formatDateTime(at)}
            {detail && ` · ${detail}`}
          </Caption>
        </Timeline.Item>
      ))}
    </Timeline>
  );
}
