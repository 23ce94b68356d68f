import { Button, Group, SimpleGrid, Text, Tooltip, UnstyledButton } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { serverNow, useServer } from '@/renderer/lib/session';
import { StackedSection } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { Notice } from '@/renderer/ui/presets';
import { showError, toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { Order } from '@/shared/api/shapes/order';
import { formatDateTime } from '@/shared/domain/dates';
import { chargeOf } from '@/shared/domain/orders/bill';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { MANUAL_TRANSFER, verifiesItself, type PaymentChoice } from '@/shared/domain/orders/payment';
import { AmountWarning } from '../amount-warning';
import { showInstructions } from './instructions';

interface CopyableNumberProps {
  label: string;
  number: string;
  copied: string;
}

function CopyableNumber({ label, number, copied }: CopyableNumberProps): ReactNode {
  const copy = (): void =>
    void invoke('app.copyText', { text: number }).then(() => toast.success(copied), showError);
  return (
    <div>
      <Text c="dimmed">{label}</Text>
      <Tooltip label="Klik untuk menyalin">
        <UnstyledButton onClick={copy} aria-label={`Salin ${label.toLowerCase()} ${number}`}>
          <Group gap={8} wrap="nowrap">
            <Text fz={22} fw={700} style={{ fontVariantNumeric: 'tabular-nums' }}>
              {number}
            </Text>
            <IconCopy size={18} />
          </Group>
        </UnstyledButton>
      </Tooltip>
    </div>
  );
}

function CheckButton({ order, method }: { order: Order; method: number }): ReactNode {
  const check = useWrite('payments.check', { progress: 'Sedang Mengecek Pembayaran' });
  async function run(): Promise<void> {
    const result = await check.run({ orderId: order.id, pm: method });
    if (result.outcome === 'done') toast.info(result.message ?? 'Status pembayaran sudah diperbarui.');
  }
  return (
    <Button variant="default" loading={check.pending} onClick={() => void run()}>
      Cek status pembayaran
    </Button>
  );
}

interface PayToProps {
  order: Order;
  choice: PaymentChoice;
  creating: boolean;
  onCreateAccount: () => void;
  onChangeMethod: () => void;
  /** It is given where the transfer could go to another bank. */
  onChangeBank?: () => void;
}

/** Where to pay, and how much. */
export function PayTo({
  order,
  choice,
  creating,
  onCreateAccount,
  onChangeMethod,
  onChangeBank,
}: PayToProps): ReactNode {
  const { practice } = useServer();
  const isManual = choice.method === MANUAL_TRANSFER;
  const payment = order.paymentMethod === choice.method ? order.payment : null;
  const expired =
    order.status !== 'paid' && payment?.expired != null && new Date(payment.expired) <= serverNow();
  const account = expired ? null : (payment?.va ?? null);
  const { bank } = choice;
  const lacksDestination = isManual && !bank?.accountNo;

  return (
    <StackedSection title={choice.name}>
      <SimpleGrid cols={2}>
        {account !== null && (
          <CopyableNumber
            label="Nomor akun virtual"
            number={account}
            copied="Akun Virtual Berhasil disalin"
          />
        )}
        {bank?.accountNo && (
          <CopyableNumber
            label="Nomor rekening"
            number={bank.accountNo}
            copied="Nomor rekening berhasil disalin"
          />
        )}
        <div>
          <Text c="dimmed">Jumlah yang dibayar</Text>
          <Money amount={chargeOf({ ...order, payment }).amount} fz={22} fw={700} />
        </div>
      </SimpleGrid>
      <AmountWarning order={{ ...order, payment }} />
      <Text c="dimmed">
        {bank?.accountName && `Atas nama ${bank.accountName}. `}
        {account !== null && payment?.expired && `Berlaku sampai ${formatDateTime(payment.expired)} WIB. `}
        {verifiesItself(choice) && 'Sistem memverifikasi otomatis setelah Anda membayar.'}
      </Text>
      {!isManual && account === null && (
        <Notice color="orange">
          {expired
            ? 'Akun virtual sudah kedaluwarsa. Perbarui dahulu sebelum membayar. Jika sudah membayar, jangan bayar lagi: cukup kirim buktinya.'
            : 'Nomor akun virtual belum dibuat.'}
        </Notice>
      )}
      {lacksDestination && order.status !== 'paid' && (
        <Notice color="orange">
          Server tidak menyebutkan nomor rekening tujuan, jadi jangan mentransfer: ganti cara bayar. Jika
          sudah mentransfer, cukup kirim buktinya.
        </Notice>
      )}
      {practice && (
        <Notice color="yellow" role="note">
          Ini latihan. Nomornya fiktif: jangan mentransfer uang.
        </Notice>
      )}
      <Group gap="xs">
        {!isManual && account === null && (
          <Button loading={creating} onClick={onCreateAccount}>
            {expired ? 'Perbarui akun virtual' : 'Buat akun virtual'}
          </Button>
        )}
        {/* Also once it has expired: the money may have left just before. */}
        {payment?.va && buyerMay('checkPayment', order.status) && (
          <CheckButton order={order} method={choice.method} />
        )}
        {!lacksDestination && (
          <Button variant="default" onClick={() => showInstructions(choice)}>
            Lihat cara membayar
          </Button>
        )}
        {onChangeBank && (
          <Button variant="default" onClick={onChangeBank}>
            Ganti bank tujuan
          </Button>
        )}
        <Button variant="default" onClick={onChangeMethod}>
          Ganti cara bayar
        </Button>
      </Group>
    </StackedSection>
  );
}
