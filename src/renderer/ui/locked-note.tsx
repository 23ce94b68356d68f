import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAppState } from '../lib/session';
import { Caption } from './presets';

/** Whether the PC's policy fixes this setting. */
export function useIsLocked(key: string): boolean {
  return useAppState().policy?.keys.includes(key) === true;
}

export function LockedNote(): ReactNode {
  return (
    <Caption span display="block">
      <IconLock size={12} style={{ verticalAlign: -1 }} aria-hidden /> Dikunci oleh{' '}
      {useAppState().policy?.managedBy}
    </Caption>
  );
}
