import { Stack, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { REQUIRED } from '@/shared/api/inputs';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';
import { MAX_NEGOTIATION_MESSAGE } from '@/shared/domain/negotiation';
import { DialogButtons } from '../../ui/dialog-buttons';
import { MoneyInput } from '../../ui/money-input';

interface PriceOfferFormProps {
  startingPrice: Rupiah | null;
  taxLabel: string | undefined;
  messageRequired: boolean;
  problemWith: (price: Rupiah) => string | null;
  onSend: (offer: { negoPrice: Rupiah; message: string }) => Promise<unknown>;
  onCancel: () => void;
}

/** One price and its message, from either side. */
export function PriceOfferForm({
  startingPrice,
  taxLabel,
  messageRequired,
  problemWith,
  onSend,
  onCancel,
}: PriceOfferFormProps): ReactNode {
  const form = useForm({
    initialValues: { price: String(startingPrice ?? ''), message: '' },
    validate: {
      price(typed) {
        const parsed = parseRupiah(typed);
        return parsed.ok ? problemWith(parsed.amount) : parsed.message;
      },
      message: (message) => (messageRequired && message.trim() === '' ? REQUIRED : null),
    },
  });
  const submit = form.onSubmit(async ({ price, message }) => {
    const parsed = parseRupiah(price);
    if (parsed.ok) await onSend({ negoPrice: parsed.amount, message });
  });
  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="xs" mt="sm">
        <MoneyInput
          label="Harga per satuan"
          description={taxLabel}
          withAsterisk
          {...form.getInputProps('price')}
          value={form.values.price}
        />
        <Textarea
          label="Pesan"
          withAsterisk={messageRequired}
          maxLength={MAX_NEGOTIATION_MESSAGE}
          description={`${form.values.message.length}/${MAX_NEGOTIATION_MESSAGE}`}
          {...form.getInputProps('message')}
        />
      </Stack>
      <DialogButtons confirmLabel="Kirim Nego" busy={form.submitting} onCancel={onCancel} />
    </form>
  );
}
