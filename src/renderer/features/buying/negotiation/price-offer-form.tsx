import { Stack, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Loaded } from '@/renderer/ui/loaded';
import { MoneyInput } from '@/renderer/ui/money-input';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { REQUIRED } from '@/shared/api/inputs';
import type { Negotiation } from '@/shared/api/shapes/negotiation';
import { MAX_NEGOTIATION_MESSAGE } from '@/shared/domain/buying/negotiation';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';
import { offerDraft, turnOf, type OfferDraft } from './offer-drafts';

interface PriceOfferFormProps {
  /** Names what is being negotiated, for the draft. */
  subject: string;
  negotiation: Negotiation | null;
  startingPrice: Rupiah | null;
  taxLabel: string | undefined;
  messageRequired: boolean;
  problemWith: (price: Rupiah) => string | null;
  /** Resolves with whether it was sent. Until then the draft stays. */
  onSend: (offer: { negoPrice: Rupiah; message: string }) => Promise<boolean>;
  onCancel: () => void;
}

function Form({
  negotiation,
  draft,
  startingPrice,
  taxLabel,
  messageRequired,
  problemWith,
  onSend,
  onCancel,
}: PriceOfferFormProps & { draft: Draft<OfferDraft> }): ReactNode {
  const turn = turnOf(negotiation);
  const saved = draft.saved.data?.turn === turn ? draft.saved.data : null;
  const form = useForm({
    initialValues: { price: saved?.price ?? String(startingPrice ?? ''), message: saved?.message ?? '' },
    onValuesChange: (values) => draft.save({ ...values, turn }),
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
    if (parsed.ok && (await onSend({ negoPrice: parsed.amount, message }))) draft.save(null);
  });
  function discard(): void {
    draft.save(null);
    onCancel();
  }
  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="xs" mt="sm">
        <MoneyInput
          label="Harga per satuan"
          description={taxLabel}
          withAsterisk
          {...form.getInputProps('price')}
        />
        <Textarea
          label="Pesan"
          withAsterisk={messageRequired}
          maxLength={MAX_NEGOTIATION_MESSAGE}
          description={`${form.values.message.length}/${MAX_NEGOTIATION_MESSAGE}`}
          {...form.getInputProps('message')}
        />
      </Stack>
      <DialogButtons confirmLabel="Kirim Nego" busy={form.submitting} onCancel={discard} />
    </form>
  );
}

/** One price and its message, from either side. */
export function PriceOfferForm(props: PriceOfferFormProps): ReactNode {
  const draft = useDraft(`offer.v1:${props.subject}`, offerDraft);
  return (
    <Loaded query={draft.saved} height={180}>
      {() => <Form {...props} draft={draft} />}
    </Loaded>
  );
}
