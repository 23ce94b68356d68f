import { Alert, Button, Skeleton } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { readNow, useRead } from '@/renderer/lib/use-read';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { DateText } from '@/renderer/ui/date-text';
import { Columns, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { toast } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import type { BuyerProfile } from '@/shared/api/profile';
import type { Order } from '@/shared/api/shapes/order';
import { isTreasurer, TREASURER_REFUSAL } from '@/shared/domain/account/school';
import { formatRupiah } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { progressOf } from '@/shared/domain/orders/order-progress';
import {
  MANUAL_TRANSFER,
  methodOfOrder,
  paymentChoices,
  withListedMethod,
  type PaymentChoice,
  type PaymentMethod,
} from '@/shared/domain/orders/payment';
import { DocumentLinks } from '../../papers/documents/document-links';
import { PracticePanel } from '../../practice/practice-panel';
import { OrderBill } from '../order-bill';
import { OrderStep } from '../order-step';
import { MethodPicker } from './method-picker';
import { PayTo } from './pay-to';
import { ProofForm } from './proof-form';
import { useManualChoice } from './use-manual-choice';

const HEAD_CHOOSES =
  'Cara bayar dipilih oleh kepala sekolah. Setelah itu Anda dapat membayar dan mengirim buktinya.';

const WHICH_BANK =
  'Server tidak mencatat bank yang dipilih untuk pesanan ini. Pastikan dahulu dengan kepala sekolah. Jika sudah membayar, pilih bank yang tertulis di buktinya.';

interface PaymentProps {
  order: Order;
  methods: PaymentMethod[];
  buyer: BuyerProfile;
}

function Payment({ order, methods, buyer }: PaymentProps): ReactNode {
  const accountId = useActiveId();
  const generate = useWrite('payments.generateBast', { success: 'BAST sudah terbit' });
  const create = useWrite('payments.createAccount');
  const [changing, setChanging] = useState(false);
  const [askingBank, setAskingBank] = useState(false);
  const provinceId = buyer.school?.provinceId ?? null;
  const choices = paymentChoices(methods, provinceId);
  const manual = useManualChoice(order);
  const intended = manual.choiceId === null ? order : { ...order, paymentMethod: MANUAL_TRANSFER };
  const current = methodOfOrder(intended, methods, provinceId, manual.choiceId);
  const isFirstChoice = buyerMay('generateBast', order.status);

  async function createAccount({ method, other, name }: PaymentChoice): Promise<boolean> {
    const progress = toast.progress(`Sedang Membuat ${name}`);
    const renews = order.paymentMethod === method ? (order.payment?.expired ?? null) : null;
    const { outcome } = await create.run({ orderId: order.id, pm: method, other, renews });
    progress.close();
    return outcome === 'done';
  }

  /** Some backends make the account along with the BAST. */
  async function lacksAccount(): Promise<boolean> {
    const fresh = await readNow(accountId, 'orders.details', { orderId: order.id }).catch(() => null);
    return fresh !== null && !fresh.payment?.va;
  }

  async function issueBast(picked: PaymentChoice): Promise<void> {
    const agreed = await askToConfirm({
      title: 'Terbitkan BAST?',
      message: `BAST yang sudah terbit bersifat final. Tagihan ${formatRupiah(chargedBill(order).total)} akan dibayar lewat ${picked.name}.`,
      confirmLabel: 'Ya, terbitkan',
    });
    if (!agreed) return;
    const { outcome } = await generate.run({ orderId: order.id, pm: picked.method, other: picked.other });
    if (outcome !== 'done') return;
    if (picked.method === MANUAL_TRANSFER) manual.choose(picked);
    else if (await lacksAccount()) await createAccount(picked);
  }

  async function changeTo(picked: PaymentChoice): Promise<void> {
    const isManual = picked.method === MANUAL_TRANSFER;
    if (!isManual && !(await createAccount(picked))) return;
    manual.choose(isManual ? picked : null);
    setChanging(false);
    setAskingBank(false);
  }

  if (manual.loading) return <Skeleton h={280} />;
  if (isFirstChoice && order.unsent.length > 0)
    return (
      <Alert icon={<IconInfoCircle />}>BAST dapat diterbitkan setelah langkah sebelumnya terkirim.</Alert>
    );
  if (isFirstChoice || changing || current === null || (!current.isBankKnown && current.banks.length === 0)) {
    if (isTreasurer(buyer)) {
      return (
        <Alert color="orange" icon={<IconInfoCircle />} title={TREASURER_REFUSAL}>
          {HEAD_CHOOSES}
        </Alert>
      );
    }
    return (
      <MethodPicker
        choices={choices}
        confirmLabel={isFirstChoice ? 'Terbitkan BAST' : 'Pakai cara ini'}
        busy={generate.pending || create.pending}
        onPick={(picked) => void (isFirstChoice ? issueBast(picked) : changeTo(picked))}
        onCancel={changing ? () => setChanging(false) : undefined}
      />
    );
  }

  const { choice, isBankKnown, banks } = current;
  const isManual = choice.method === MANUAL_TRANSFER;
  const mayChangeBank = isManual && banks.length > 1;
  const changeMethod = (): void =>
    isTreasurer(buyer) ? toast.warning(HEAD_CHOOSES, { title: TREASURER_REFUSAL }) : setChanging(true);
  // A virtual account's number is enough to pay to, so its bank is asked for only when one must be made.
  const mustAsk = isManual && !isBankKnown;

  return (
    <>
      {order.status !== 'bast_generated' && order.unsent.length === 0 && (
        <Alert color={order.status === 'paid' ? 'brand' : 'red'} icon={<IconInfoCircle />}>
          {progressOf(order.status).says.buyer} {order.status === 'payment_problem' && order.paymentNote}{' '}
          Tanggal bayar: <DateText date={order.paymentDate} />.
        </Alert>
      )}
      {order.paymentMethod !== null && order.paymentMethod !== choice.method && (
        <Alert icon={<IconInfoCircle />} role="note">
          Server baru mencatat transfer manual saat buktinya dikirim dari akun ini. Sampai saat itu bendahara
          masih melihat cara bayar yang lama, jadi pastikan tagihan tidak dibayar dua kali.
        </Alert>
      )}
      {mustAsk || askingBank ? (
        <MethodPicker
          choices={banks}
          question={
            isBankKnown
              ? 'Pilih bank yang disepakati dengan kepala sekolah, atau yang tertulis di bukti transfer.'
              : WHICH_BANK
          }
          confirmLabel="Pakai bank ini"
          busy={create.pending}
          onPick={(picked) => void changeTo(picked)}
          onCancel={mustAsk ? undefined : () => setAskingBank(false)}
        >
          {mustAsk && (
            <Button variant="default" onClick={changeMethod}>
              Ganti cara bayar
            </Button>
          )}
        </MethodPicker>
      ) : (
        <>
          {mayChangeBank &&
            order.paymentMethod === MANUAL_TRANSFER &&
            order.status === 'bast_generated' &&
            order.destinationBank === null &&
            !isTreasurer(buyer) && (
              <Alert icon={<IconInfoCircle />} role="note">
                Server baru mencatat bank tujuan saat buktinya dikirim. Jika bendahara yang membayar, beri
                tahu bank pilihan Anda.
              </Alert>
            )}
          <PayTo
            order={order}
            choice={choice}
            creating={create.pending || generate.pending}
            onCreateAccount={() => (isBankKnown ? void createAccount(choice) : setAskingBank(true))}
            onChangeMethod={changeMethod}
            onChangeBank={mayChangeBank ? () => setAskingBank(true) : undefined}
          />
          {(choice.bank !== null || order.payment?.va) && <ProofForm order={order} choice={choice} />}
        </>
      )}
    </>
  );
}

export function PaymentPage(): ReactNode {
  const methods = useRead('payments.methods', {});
  const buyer = useRead('profile.buyer', {});
  return (
    <OrderStep
      title="Pembayaran"
      isOpen={(status) => buyerMay('generateBast', status) || buyerMay('pay', status)}
    >
      {(order) => (
        <Columns
          side={
            <>
              <Section title="Tagihan">
                <OrderBill order={order} />
              </Section>
              <DocumentLinks order={order} role="buyer" />
              {order.unsent.length === 0 && <PracticePanel order={order} />}
            </>
          }
        >
          <Loaded query={buyer}>
            {(profile) => (
              <Loaded query={methods}>
                {(listed) => (
                  <Payment order={withListedMethod(order, listed)} methods={listed} buyer={profile} />
                )}
              </Loaded>
            )}
          </Loaded>
        </Columns>
      )}
    </OrderStep>
  );
}
