import { Button, Group, Paper, Stack, Switch, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { formatLongDate } from '@/shared/domain/dates';
import { serverNow, useAccount, useServer } from '../../lib/session';
import { useRead } from '../../lib/use-read';
import { useWrite } from '../../ui/use-write';

const CLOCK_STEPS = [1, 7];

function OutsideMoves({ order: { id: orderId, status } }: { order: Order }): ReactNode {
  const moves = useRead('practice.moves', { orderId, status }, { quiet: true, forget: true }).data ?? [];
  const play = useWrite('practice.play');
  return moves.map(({ name, party, label }) => (
    <Button
      key={name}
      size="xs"
      variant="default"
      disabled={play.pending}
      onClick={() => void play.run({ orderId, name })}
    >
      {party}: {label}
    </Button>
  ));
}

function AutoSeller(): ReactNode {
  const settings = useRead('practice.settings', {}, { quiet: true }).data;
  const set = useWrite('practice.setAutoSeller');
  return (
    <Switch
      size="xs"
      label="Penjual menjawab otomatis"
      description={
        settings?.autoSeller && 'Pesanan contoh (CTH) baru dijawab setelah sekolah melakukan sesuatu padanya.'
      }
      checked={settings?.autoSeller ?? false}
      disabled={set.pending}
      onChange={({ currentTarget: { checked } }) => void set.run({ enabled: checked })}
    />
  );
}

/** Lets one trainee play everyone outside the school. It shows only on a practice marketplace. */
export function PracticePanel({ order }: { order?: Order }): ReactNode {
  const { practice } = useServer();
  const role = useAccount()?.role;
  const advance = useWrite('practice.advanceClock');
  if (!practice || role === undefined) return null;
  return (
    <Paper
      component="section"
      aria-label="Panel latihan"
      p="sm"
      bg="var(--app-practice)"
      bd="1px dashed var(--mantine-color-yellow-6)"
    >
      <Stack gap={8}>
        <Title order={2} fz="sm">
          Panel latihan
        </Title>
        {order && <OutsideMoves order={order} />}
        <Group gap={4}>
          <Text size="xs" mr="auto">
            {formatLongDate(serverNow().toISOString())}
          </Text>
          {CLOCK_STEPS.map((days) => (
            <Button
              key={days}
              size="compact-xs"
              variant="default"
              aria-label={`Majukan ${days} hari`}
              disabled={advance.pending}
              onClick={() => void advance.run({ days })}
            >
              +{days} hari
            </Button>
          ))}
        </Group>
        {role === 'buyer' && <AutoSeller />}
      </Stack>
    </Paper>
  );
}
