import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { showError } from '@/renderer/ui/toast';
import type { AccountView } from '@/shared/bridge/state';

async function askToSignOut({ id, organisation }: AccountView): Promise<boolean> {
  const { drafts, queued, unknownWrites } = await invoke('accounts.unsentWork', { accountId: id });
  const message = [
    `Anda akan keluar dari ${organisation}. Data masuk dan salinan datanya dihapus dari komputer ini.`,
    drafts > 0 &&
      `Masih ada ${drafts} draf yang belum dikirim. Drafnya tetap tersimpan, dan terbuka lagi saat Anda masuk kembali.`,
    queued > 0 && `${queued} kiriman di antrean baru dikirim setelah Anda masuk kembali.`,
    unknownWrites > 0 && `${unknownWrites} kiriman belum pasti sampai di server. Sebaiknya periksa dahulu.`,
  ]
    .filter(Boolean)
    .join(' ');
  return askToConfirm({ title: 'Keluar dari akun?', message, confirmLabel: 'Keluar' });
}

export function useAccountActions(): Record<'switchTo' | 'signOut', (account: AccountView) => void> {
  const navigate = useNavigate();
  // Home first: the screen that is open belongs to the account being left.
  async function leaveThen(
    channel: 'accounts.switch' | 'accounts.signOut',
    accountId: string,
  ): Promise<void> {
    await navigate('/');
    await invoke(channel, { accountId });
  }
  return {
    switchTo: ({ id }) => void leaveThen('accounts.switch', id).catch(showError),
    signOut: (account) =>
      void askToSignOut(account)
        .then((agreed) => (agreed ? leaveThen('accounts.signOut', account.id) : undefined))
        .catch(showError),
  };
}
