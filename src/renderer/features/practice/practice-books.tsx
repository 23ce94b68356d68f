import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAccount, useServer } from '../../lib/session';

function useHasPracticeBooks(): boolean {
  const isSchool = useAccount()?.role === 'buyer';
  return useServer().practice && isSchool;
}

/** A trainee has no ARKAS to download from, so an empty screen says where the fictional files are. */
export function useHowToOpen(download: string): string {
  const forPractice = useHasPracticeBooks() ? ' Untuk berlatih, pilih “Buka berkas latihan” di sana.' : '';
  return `${download}, lalu pilih “Buka berkas ARKAS”.${forPractice}`;
}

export function PracticeBooks({ disabled, onOpen }: { disabled: boolean; onOpen: () => void }): ReactNode {
  if (!useHasPracticeBooks()) return null;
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
