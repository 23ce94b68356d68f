import { Badge, Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '@/shared/domain/money';
import { tally } from '@/shared/domain/text';
import type { Batch, ItemResult } from '../lib/use-batch';
import { Notice } from './presets';

const OUTCOMES = {
  done: { label: 'Berhasil', color: 'green' },
  refused: { label: 'Gagal', color: 'red' },
  unknown: { label: 'Belum pasti', color: 'orange' },
  skipped: { label: 'Dilewati', color: 'gray' },
};

export function ItemOutcome({ result }: { result: ItemResult | undefined }): ReactNode {
  if (!result) return null;
  const { label, color } = OUTCOMES[result.outcome];
  return (
    <>
      <Badge color={color}>{label}</Badge>
      {result.outcome !== 'done' && <Text size="xs">{result.message}</Text>}
    </>
  );
}

/** A batch's progress while it runs, and its tally afterwards. */
export function BatchStatus({ batch: { phase, results, total, stop } }: { batch: Batch }): ReactNode {
  if (phase === 'idle') return null;
  if (phase === 'running') {
    return (
      <Group gap="sm" wrap="nowrap">
        <Progress
          flex={1}
          value={(100 * results.size) / total}
          aria-label="Kemajuan"
          transitionDuration={0}
        />
        <Text>
          {formatNumber(results.size)} dari {formatNumber(total)}
        </Text>
        <Button variant="default" size="xs" onClick={stop}>
          Hentikan
        </Button>
      </Group>
    );
  }
  const outcomes = [...results.values()].map(({ outcome }) => outcome);
  return (
    <Notice color={outcomes.every((outcome) => outcome === 'done') ? 'green' : 'orange'} role="status">
      Selesai: {tally(outcomes, OUTCOMES)}.
    </Notice>
  );
}
