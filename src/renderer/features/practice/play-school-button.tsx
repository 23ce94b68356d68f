import { Button } from '@mantine/core';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '../../lib/bridge';
import { useAppState, useServer } from '../../lib/session';
import { showError } from '../../ui/toast';

/** The way back from playing the seller, to the same screen. */
export function PlaySchoolButton({ schoolName }: { schoolName: string | null | undefined }): ReactNode {
  const server = useServer();
  const school = useAppState().accounts.find(
    ({ serverId, role, organisation }) =>
      serverId === server.id && role === 'buyer' && organisation === schoolName,
  );
  if (!server.practice || !school) return null;
  return (
    <Button
      variant="light"
      color="yellow"
      leftSection={<IconSwitchHorizontal size={16} />}
      onClick={() => void invoke('accounts.switch', { accountId: school.id }).catch(showError)}
    >
      Latihan: kembali jadi sekolah
    </Button>
  );
}
