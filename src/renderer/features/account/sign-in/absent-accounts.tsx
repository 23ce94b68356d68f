import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useAppState } from '@/renderer/lib/session';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { StackedSection } from '@/renderer/ui/layout';
import { Caption } from '@/renderer/ui/presets';
import { showError, toast } from '@/renderer/ui/toast';
import type { AbsentAccount } from '@/shared/bridge/state';

const nameOf = ({ name }: AbsentAccount): string => name ?? 'Akun yang pernah masuk';

/** Only signing out erases an account's copies, and these accounts can no longer do that. */
export function AbsentAccounts(): ReactNode {
  const { accounts, servers } = useAppState();
  const absent = useQuery({
    queryKey: ['absentAccounts', accounts.map(({ id }) => id), servers.map(({ id }) => id)],
    queryFn: () => invoke('accounts.absent', {}),
    staleTime: 0,
    gcTime: 0,
  });
  async function erase(account: AbsentAccount): Promise<void> {
    const what = account.isLocked ? 'Data masuk dan salinan data' : 'Salinan data';
    const consequence = `${what} ${nameOf(account)} dihapus dari komputer ini. Draf, antrean kirim dan arsipnya tetap tersimpan.`;
    if (!(await askToDelete('salinan data', consequence))) return;
    await invoke('accounts.erase', { accountId: account.id });
    const { data: left } = await absent.refetch();
    if (left?.some(({ id }) => id === account.id)) toast.warning('Salinan data belum terhapus. Coba lagi.');
    else toast.success('Salinan data dihapus');
  }

  if (!absent.data?.length) return null;
  return (
    <StackedSection title="Akun yang tidak sedang masuk" gap="xs">
      {absent.data.map((account) => (
        <Group key={account.id} justify="space-between" wrap="nowrap">
          <div>
            <Text fw={500}>{nameOf(account)}</Text>
            <Caption>
              {servers.find(({ id }) => id === account.serverId)?.name ?? 'Server lain'} ·{' '}
              {account.isLocked
                ? 'Data masuknya menunggu penyimpan sandi (keyring) dibuka.'
                : 'Sesinya berakhir, tetapi salinan datanya masih ada di komputer ini.'}
            </Caption>
          </div>
          <Button
            variant="default"
            flex="none"
            aria-label={`Hapus salinan data ${nameOf(account)}`}
            onClick={() => void erase(account).catch(showError)}
          >
            Hapus salinan data
          </Button>
        </Group>
      ))}
    </StackedSection>
  );
}
