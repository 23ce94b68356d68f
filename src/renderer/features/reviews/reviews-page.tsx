import { Button, Group, Input, Rating, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/order-actions';
import { MAX_REVIEW_TEXT } from '@/shared/domain/order-changes';
import { useRead } from '../../lib/use-read';
import { useWrite } from '../../lib/use-write';
import { askToConfirm } from '../../ui/confirm-dialog';
import { Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { OrderStep } from '../orders/order-step';

const FEEDBACK = { progress: 'Mengirim review...', success: 'Ulasan terkirim' };

interface ReviewFormProps {
  title: string;
  earlier: { rating: number | null; message: string | null } | null | undefined;
  onSend: (review: { rating: number; message: string }) => Promise<unknown>;
}

function ReviewForm({ title, earlier, onSend }: ReviewFormProps): ReactNode {
  const form = useForm({
    initialValues: { rating: earlier?.rating ?? 0, message: earlier?.message ?? '' },
    validate: { rating: (rating) => (rating < 1 ? 'Pilih 1 sampai 5 bintang' : null) },
  });
  const submit = form.onSubmit(async (review) => {
    const message = `${review.rating} bintang untuk ${title}. Ulasan ini dapat dibaca siapa saja.`;
    if (await askToConfirm({ title: 'Kirim ulasan?', message, confirmLabel: 'Kirim' })) await onSend(review);
  });
  return (
    <Section title={title}>
      <form onSubmit={submit}>
        <Stack gap="xs">
          <Rating
            size="lg"
            getSymbolLabel={(stars) => `${stars} bintang`}
            value={form.values.rating}
            onChange={(rating) => form.setFieldValue('rating', rating)}
          />
          {form.errors.rating && <Input.Error>{form.errors.rating}</Input.Error>}
          <Textarea
            aria-label="Ulasan"
            placeholder="Ceritakan pengalaman sekolah (boleh kosong)"
            maxLength={MAX_REVIEW_TEXT}
            description={`${form.values.message.length}/${MAX_REVIEW_TEXT}`}
            {...form.getInputProps('message')}
          />
          <Group justify="flex-end" gap="sm">
            {earlier && <Text c="dimmed">Ulasan sebelumnya akan diperbarui.</Text>}
            <Button type="submit" variant="default" loading={form.submitting}>
              Kirim ulasan
            </Button>
          </Group>
        </Stack>
      </form>
    </Section>
  );
}

function Reviews({ order: { id: orderId, items, merchant } }: { order: Order }): ReactNode {
  const ofShop = useRead('reviews.ofShop', { orderId }, { waits: true });
  const ofProducts = useRead('reviews.ofProducts', { orderId }, { waits: true });
  const rateShop = useWrite('reviews.rateShop', FEEDBACK);
  const rateProduct = useWrite('reviews.rateProduct', FEEDBACK);
  return (
    <Stack maw={760}>
      <Loaded query={ofShop} height={190}>
        {(earlier) => (
          <ReviewForm
            title={merchant.name ?? 'Toko'}
            earlier={earlier}
            onSend={(review) => rateShop.run({ orderId, ...review })}
          />
        )}
      </Loaded>
      <Loaded query={ofProducts} height={190}>
        {(given) =>
          items.map(({ id, productName }) => (
            <ReviewForm
              key={id}
              title={productName}
              earlier={given.find(({ customerOrderItemId }) => customerOrderItemId === id)}
              onSend={(review) => rateProduct.run({ orderId, customerOrderItemId: id, ...review })}
            />
          ))
        }
      </Loaded>
    </Stack>
  );
}

export function ReviewsPage(): ReactNode {
  return (
    <OrderStep title="Ulasan" isOpen={(status) => buyerMay('rate', status)}>
      {(order) => <Reviews order={order} />}
    </OrderStep>
  );
}
