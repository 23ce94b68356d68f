import { IconBuildingBank } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { useOwnShop } from '@/renderer/lib/use-own-shop';
import { readNow } from '@/renderer/lib/use-read';
import { PromptDialog } from '@/renderer/ui/prompt-dialog';
import { showError } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';

export function WithdrawDialog({
  balance,
  onClose,
}: {
  balance: Rupiah | null;
  onClose: () => void;
}): ReactNode {
  const accountId = useActiveId();
  const { bank, no, name } = useOwnShop().data?.bankAccount ?? {};
  const withdraw = useWrite('wallet.withdraw', { success: 'Penarikan dana tercatat' });

  async function send(amount: Rupiah, onInvalid: (fields: Record<string, string>) => boolean): Promise<void> {
    if (balance !== null && amount > balance)
      return void onInvalid({ amount: `Saldo hanya ${formatRupiah(balance)}` });
    const after = (await readNow(accountId, 'wallet.history', {})).rows[0]?.id ?? null;
    if ((await withdraw.run({ amount, after }, { onInvalid })).outcome === 'done') onClose();
  }

  return (
    <PromptDialog
      title="Tarik dana"
      icon={<IconBuildingBank size={20} />}
      subtitle={
        no ? `Ke ${bank ?? 'rekening'} ${no} atas nama ${name ?? 'toko'}.` : 'Ke rekening di profil toko.'
      }
      footerText={
        useServer().practice
          ? 'Bank di Mode Latihan disimulasikan: tidak ada uang yang berpindah.'
          : undefined
      }
      positiveButtonText="Tarik dana"
      negativeButtonText="Batal"
      inputs={{
        amount: {
          type: 'currency',
          label: 'Jumlah',
          isRequired: true,
          initial: balance,
          description: `Saldo ${formatRupiah(balance)}`,
        },
      }}
      onClose={onClose}
      onSubmit={({ amount }, onInvalid) => send(amount, onInvalid).catch(showError)}
    />
  );
}
