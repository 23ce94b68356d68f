import { Text } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAppState } from '../lib/session';

/** Whether the PC's policy fixes this setting. */
export function useIsLocked(key: string): boolean {
  return useAppState().policy?.keys.includes(key) === true;
}

export function LockedNote(): ReactNode {
  return (
    <Text span size="xs" c="dimmed" display="block">
      <IconLock size={12} style={{ verticalAlign: -1 }} aria-hidden /> Dikunci oleh{' '}
      {useAppState().policy?.managedBy}
    </Text>
  );
}
