import { Badge, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAppState } from '@/renderer/lib/session';
import { Caption } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { OPERATOR_PRESETS, type ServerSettings } from '@/shared/bridge/server-settings';

/** The known operators that are not on this PC yet. */
export function usePresets(): ServerSettings[] {
  const { servers, policy } = useAppState();
  if (policy?.lockServers) return [];
  return OPERATOR_PRESETS.filter(
    ({ backendUrl }) => !servers.some(({ settings }) => settings.backendUrl === backendUrl),
  );
}

export function OperatorPresets({
  onPick,
}: {
  onPick: (settings: ServerSettings) => Promise<unknown>;
}): ReactNode {
  return usePresets().map((preset) => (
    <Group key={preset.backendUrl} gap="xs" wrap="nowrap">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Group gap="xs">
          <Text fw={600}>{preset.serverName}</Text>
          <Badge color="yellow">Belum dicoba langsung</Badge>
        </Group>
        <Caption>
          Disiapkan dari dokumentasi publik operator ini. Cocokkan pesanan pertama Anda dengan situsnya.
        </Caption>
      </div>
      <Button variant="default" size="xs" flex="none" onClick={() => void onPick(preset).catch(showError)}>
        Pakai {preset.serverName}
      </Button>
    </Group>
  ));
}
