import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccount, useServer } from '../../lib/session';

export function PracticeBooks({ disabled, onOpen }: { disabled: boolean; onOpen: () => void }): ReactNode {
  const isSchool = useAccount()?.role === 'buyer';
  if (!useServer().practice || !isSchool) return null;
  return (
    <Group justify="space-between" wrap="nowrap">
      <Text c="dimmed">
        Mode Latihan punya RKAS dan buku kas fiktif, dengan beberapa kekeliruan untuk ditemukan.
      </Text>
      <Button variant="light" flex="none" disabled={disabled} onClick={onOpen}>
        Buka berkas latihan
      </Button>
    </Group>
  );
}
