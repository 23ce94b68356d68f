import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SIGNER_ROLES, SIGNERS } from '@/shared/domain/school-paper';
import { DialogButton } from '../../ui/dialog-button';
import { Loaded } from '../../ui/loaded';
import { StationeryDialog, useStationery } from '../papers/archive/stationery-dialog';

/** Who will sign a paper of that month, and the way to correct them or the letterhead. */
export function Signers({ month }: { month: string }): ReactNode {
  return (
    <Loaded query={useStationery(month)} height={60}>
      {(stationery) => (
        <Group gap="xs" mb="sm" wrap="nowrap">
          <Text c="dimmed" mr="auto">
            {SIGNER_ROLES.map(
              (role) => `${SIGNERS[role]}: ${stationery.signers[role].name || 'ditulis tangan'}`,
            ).join(' · ')}
          </Text>
          <Group flex="none">
            <DialogButton label="Kop dan penanda tangan">
              {(close) => <StationeryDialog stationery={stationery} onClose={close} />}
            </DialogButton>
          </Group>
        </Group>
      )}
    </Loaded>
  );
}
