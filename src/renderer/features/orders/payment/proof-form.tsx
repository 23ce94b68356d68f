import { Button, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { errorsOn } from '@/renderer/lib/field-errors';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { DayInput } from '@/renderer/ui/day-input';
import { FileField } from '@/renderer/ui/file-field';
import { Section, StackedForm } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { MoneyInput } from '@/renderer/ui/money-input';
import { useDraft } from '@/renderer/ui/use-draft';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import { payments } from '@/shared/api/payments';
import type { Order } from '@/shared/api/shapes/order';
import { dayOf } from '@/shared/domain/dates';
import { parseRupiah } from '@/shared/domain/money';
import { chargeOf } from '@/shared/domain/orders/bill';
import { proofDoubts, type PaymentChoice } from '@/shared/domain/orders/payment';
import { SavedAccountChoices } from '../../account/addresses/bank-accounts';

export const proofValues = z.object({
  date: z.string().nullable(),
  file: z
    .object({ handle: z.string(), name: z.string(), kind: z.enum(['jpeg', 'png', 'pdf']), size: z.number() })
    .nullable(),
  bankOrigin: z.string(),
  bankAccount: z.string(),
  transferred: z.string(),
});
export type ProofValues = z.infer<typeof proofValues>;

export const proofDraftKey = (orderId: string): string => `proof.v1:${orderId}`;

const FEEDBACK = { progress: PROCESSING, success: 'Bukti pembayaran terkirim' };

function askDespite(doubts: string[]): Promise<boolean> {
  return askToConfirm({
    title: 'Bukti tidak cocok dengan pesanan',
    message: (
      <Stack gap="xs">
        {doubts.map((doubt) => (
          <Text key={doubt} fw={600}>
            {doubt}
          </Text>
        ))}
        <Text>
          Cocokkan isian dengan buktinya. Jika memang begitu, operator dapat menahan pembayaran ini.
        </Text>
      </Stack>
    ),
    confirmLabel: 'Tetap kirim',
    cancelLabel: 'Periksa lagi',
    danger: true,
  });
}

interface ProofProps {
  order: Order;
  choice: PaymentChoice;
}

function Form({
  order,
  choice,
  unsent,
  saveDraft,
}: ProofProps & { unsent: ProofValues | null; saveDraft: (values: ProofValues | null) => void }): ReactNode {
  const navigate = useNavigate();
  const sendProof = useWrite('payments.sendProof', FEEDBACK);
  const sendTransfer = useWrite('payments.sendTransferProof', FEEDBACK);
  const { bank } = choice;
  const due = chargeOf(order.paymentMethod === choice.method ? order : { ...order, payment: null }).amount;
  const form = useForm<ProofValues>({
    initialValues: unsent ?? {
      date: dayOf(serverNow()),
      file: null,
      bankOrigin: '',
      bankAccount: '',
      transferred: String(due ?? ''),
    },
    onValuesChange: saveDraft,
    validate: {
      date: (date) =>
        date !== null && date > dayOf(serverNow()) ? 'Tanggal tidak boleh melewati hari ini' : null,
    },
  });
  const { date, file, transferred } = form.values;

  const submit = form.onSubmit(async ({ bankOrigin, bankAccount }) => {
    if (date === null || file === null) return;
    const amount = parseRupiah(transferred);
    if (bank && !amount.ok) {
      form.setFieldError('transferred', amount.message);
      return;
    }
    const proof = { orderId: order.id, date, file: { handle: file.handle }, replaces: order.paymentFile };
    const transfer =
      bank && amount.ok
        ? {
            ...proof,
            bankOrigin,
            bankAccount: bankAccount.replace(/[\s.-]/g, ''),
            bankDestination: bank.id,
            transferred: amount.amount,
          }
        : null;
    const doubts = proofDoubts(
      { date, transferred: transfer?.transferred ?? null },
      { due, bastDate: order.bast?.documentDate ?? null },
    );
    // A form that will be refused gets its errors first, so that the question is asked once.
    const isSendable = transfer === null || payments.sendTransferProof.input.safeParse(transfer).success;
    if (isSendable && doubts.length > 0 && !(await askDespite(doubts))) return;
    const options = errorsOn(form);
    const { outcome } = await (transfer
      ? sendTransfer.run(transfer, options)
      : sendProof.run({ ...proof, pm: choice.method }, options));
    if (outcome !== 'done') return;
    saveDraft(null);
    await navigate(orderPath(order.id));
  });

  const incomplete = date === null || file === null;
  return (
    <StackedForm onSubmit={submit} noValidate>
      <SimpleGrid cols={2} spacing="sm" verticalSpacing="xs">
        <DayInput label="Tanggal pembayaran" withAsterisk {...form.getInputProps('date')} />
        {bank && (
          <>
            <MoneyInput label="Jumlah ditransfer" withAsterisk {...form.getInputProps('transferred')} />
            <TextInput
              label="Bank pengirim"
              withAsterisk
              maxLength={100}
              {...form.getInputProps('bankOrigin')}
            />
            <TextInput
              label="Rekening pengirim"
              withAsterisk
              inputMode="numeric"
              maxLength={40}
              {...form.getInputProps('bankAccount')}
            />
          </>
        )}
      </SimpleGrid>
      {bank && <SavedAccountChoices onPick={form.setValues} />}
      <FileField
        label="Bukti transfer atau slip setoran"
        purpose="proof"
        withAsterisk
        {...form.getInputProps('file')}
        value={file}
      />
      <Group justify="flex-end" gap="sm">
        {incomplete && <Text c="dimmed">{date === null ? 'Isi tanggal dahulu.' : 'Pilih file dahulu.'}</Text>}
        <Button type="submit" disabled={incomplete} loading={form.submitting}>
          Kirim bukti
        </Button>
      </Group>
    </StackedForm>
  );
}

export function ProofForm({ order, choice }: ProofProps): ReactNode {
  const draft = useDraft(proofDraftKey(order.id), proofValues);
  return (
    <Section title={order.paymentFile ? 'Ganti bukti pembayaran' : 'Kirim bukti pembayaran'}>
      <Loaded query={draft.saved} height={160}>
        {(unsent) => <Form order={order} choice={choice} unsent={unsent} saveDraft={draft.save} />}
      </Loaded>
    </Section>
  );
}
