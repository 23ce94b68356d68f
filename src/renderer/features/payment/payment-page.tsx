import { Alert, Skeleton } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { BuyerProfile } from '@/shared/api/profile';
import type { Order } from '@/shared/api/shapes/order';
import { chargedBill } from '@/shared/domain/bill';
import { formatRupiah } from '@/shared/domain/money';
import { buyerMay } from '@/shared/domain/order-actions';
import { progressOf } from '@/shared/domain/order-progress';
import {
  DEFAULT_DESTINATION_BANK,
  MANUAL_TRANSFER,
  paymentChoices,
  type PaymentChoice,
  type PaymentMethod,
} from '@/shared/domain/payment';
import { isTreasurer, TREASURER_REFUSAL } from '@/shared/domain/school';
import { useActiveId } from '../../lib/session';
import { readNow, useRead } from '../../lib/use-read';
import { useWrite } from '../../lib/use-write';
import { askToConfirm } from '../../ui/confirm-dialog';
import { DateText } from '../../ui/date-text';
import { Columns, Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { toast } from '../../ui/toast';
import { DocumentLinks } from '../documents/document-links';
import { OrderBill } from '../orders/order-bill';
import { OrderStep } from '../orders/order-step';
import { PracticePanel } from '../practice/practice-panel';
import { MethodPicker } from './method-picker';
import { PayTo } from './pay-to';
import { ProofForm } from './proof-form';
import { useManualChoice } from './use-manual-choice';

const HEAD_CHOOSES =
  'Cara bayar dipilih oleh kepala sekolah. Setelah itu Anda dapat membayar dan mengirim buktinya.';

/** The order's method. The backend may no longer list it, and the order must stay payable. */
function currentChoice(
  { paymentMethod: method, payment }: Order,
  choices: PaymentChoice[],
): PaymentChoice | null {
  if (method === null) return null;
  const isManual = method === MANUAL_TRANSFER;
  const bankId = payment?.bankDestination ?? DEFAULT_DESTINATION_BANK;
  return (
    choices.find((choice) => choice.method === method) ?? {
      id: String(method),
      method,
      name: isManual ? 'Transfer manual' : 'Pembayaran',
      other: null,
      bank: isManual ? { id: bankId, name: null, accountNo: null, accountName: null } : null,
    }
  );
}

function Payment({
  order,
  methods,
  buyer,
}: {
  order: Order;
  methods: PaymentMethod[];
  buyer: BuyerProfile;
}): ReactNode {
  const accountId = useActiveId();
  const generate = useWrite('payments.generateBast', { success: 'BAST sudah terbit' });
  const create = useWrite('payments.createAccount');
  const [changing, setChanging] = useState(false);
  const choices = paymentChoices(methods, buyer.school?.provinceId ?? null);
  const manual = useManualChoice(order, choices);
  const choice = manual.choice ?? currentChoice(order, choices);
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
  }

  if (manual.loading) return <Skeleton h={280} />;
  if (isFirstChoice && order.unsent.length > 0)
    return (
      <Alert icon={<IconInfoCircle />}>BAST dapat diterbitkan setelah langkah sebelumnya terkirim.</Alert>
    );
  if (isFirstChoice || changing || choice === null) {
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
      <PayTo
        order={order}
        choice={choice}
        creating={create.pending || generate.pending}
        onCreateAccount={() => void createAccount(choice)}
        onChangeMethod={() =>
          isTreasurer(buyer) ? toast.warning(HEAD_CHOOSES, { title: TREASURER_REFUSAL }) : setChanging(true)
        }
      />
      {(choice.bank !== null || order.payment?.va) && <ProofForm order={order} choice={choice} />}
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
                {(listed) => <Payment order={order} methods={listed} buyer={profile} />}
              </Loaded>
            )}
          </Loaded>
        </Columns>
      )}
    </OrderStep>
  );
}
